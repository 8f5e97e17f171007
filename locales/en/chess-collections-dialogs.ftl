### Collections of games and positions.

## A collection’s page

collection = Collection
collection_all = All collections
collection_unnamed = Untitled
collection_count = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
collection_linked = { collection_count }, from a link. Press Keep to have a copy of your own.
collection_found = Found: { $found } of { $count }
collection_empty = No games yet. Add some here, or from the board’s More menu.
collection_with_position = Only the games that have this position.
collection_show_all = Show all
collection_game = Game
collection_text_only = Kept as text: it cannot be opened
collection_add_games = Add games
collection_practise = Practise
collection_print = Print diagrams
collection_only_first = Only the first { $most } of { $found } are taken. Search to choose others.
collection_left_out = Left out, with no moves to find: { $count }
collection_go_on = Continue
collection_nothing_to_use = There is no game here that can be used.
collection_share = Share a link
collection_share_about = This link carries the whole collection, with its notes.
collection_share_practise = Open it as exercises
collection_keep = Keep
collection_working = Working

## Edits. $title is a game’s or a collection’s

collection_row_menu = Edit { $title }
collection_name = Name
collection_rename = Rename
collection_renamed = Renamed.
collection_number = Number in the list
collection_reorder = Reorder
collection_reordered = { $title } is now number { $place }.
collection_up = Up
collection_down = Down
collection_other = Another collection
collection_move = Move it there
collection_moved = { $title } is now in “{ $name }”.
collection_deleted = Deleted: { $title }
collection_undone = Undone.
collection_delete = Delete the collection
collection_in_bin = This collection is in the bin.
collection_bin = Bin
collection_bin_empty = The bin is empty.
collection_restore = Restore
collection_restored = Restored.

## Making a collection, and adding to one

collection_new = New collection
collection_new_hint = It can start empty, or with the games of a PGN.
collection_new_name = The new collection’s title
collection_keep_file = Keep as a collection
collection_create = Create
collection_file_hint = PGN with one game or many, or positions in FEN. They are added at the end.
collection_added = Added { collection_count }.
collection_cut = { $count ->
        [one] { $count } has a fault, and is kept up to there with the rest as a comment.
       *[other] { $count } have a fault, and are kept up to there with the rest as a comment.
    }
collection_unread = { $count ->
        [one] { $count } cannot be opened, and is kept as text for export.
       *[other] { $count } cannot be opened, and are kept as text for export.
    }
collection_faults_at = Where in the file: no. { $numbers }
collection_add_title = Add to a collection
collection_part = What to add
collection_whole_game = The whole game
collection_this_position = This position, with its line
collection_bare_position = This position alone, with no moves
collection_add = Add
collection_added_to = A copy is now in “{ $name }”. Open it there for your next notes to go with it.
collection_stay = Stay here
collection_open_there = Open it there

## Beside the board

collection_previous = Previous game
collection_next = Next game
collection_left = No longer in its collection
collection_find_title = Games with this position
collection_not_found = No game has this position with the same side to move.
collection_none = You have no collections yet.

## Errors

collection_cancelled = Cancelled. Nothing was added.
collection_too_late = It was too late to cancel: the games were added.
collection_full = Storage is full, so nothing was changed. Make room and try again.
collection_blocked = This browser blocks storage, which collections need.
collection_gone = That collection or game is not in this browser. It may have been deleted.
collection_damaged = This collection is damaged, and is left untouched. Export everything includes it.
collection_newer = This collection is from a newer version of Caselle, and is left untouched.
collection_too_large = Nothing was added: a collection holds at most { $most } games and { $megabytes } MB.
collection_no_other = No game that way can be opened.
# $reason is a chess_why clause.
collection_bad_position = The link’s “position” cannot be used: { $reason }.
collection_link_damaged = The link was not opened: “games” is cut short, altered or from a newer version. Ask for the whole link again.
collection_link_too_large = This collection does not fit in a link, which holds { $most } characters. Export it as PGN and send the file.

## The backup’s report

backup_collections = { $count ->
        [one] { $count } collection
       *[other] { $count } collections
    }
