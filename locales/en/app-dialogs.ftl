### The dialogs that are no one game's: Settings, Recent games, Records, the calendar, Import and Share.

# $field is the label of a form's field.
field_out_of_range = { $field } must be a whole number from { $least } to { $most }.
close = Close

## Import and Share

import_nothing = Paste some text or choose a file first.
import_paste = Paste
import_choose = Or choose a file
import_load = Load
import_reading = Reading
share_link = Link
share_copied = Copied.
share_copy_by_hand = Select the text and copy it by hand.
share_copy = Copy

## The calendar of daily puzzles

# What a day's button is called. $solved is never, on_day or later.
calendar_day = { $date }{ $today ->
        [yes] , today
       *[no] {""}
    }{ $solved ->
        [on_day] , solved on its day
        [later] , solved later
       *[never] {""}
    }
calendar_streak = Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
calendar = Daily calendar
calendar_on_day = Solved on its day
calendar_later = Solved later
calendar_previous = Previous month
calendar_next = Next month
calendar_note = Only a puzzle solved on its day adds to it.

## Records

records_summary = { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }, from { $first_time } on { $first_date } to { $last_time } on { $last_date }
records_averaged = Each point averages { $wins } wins
records_none = No finished games at this level yet. Assisted games and second tries set no record.
records_best = Best
records_average = Average
records_played = Played
records_win_rate = Win rate
records_streak = Streak
records_best_streak = Best streak
records_best_times = Best times
date = Date
records_chart = Winning times

## Moving games from an earlier release

migration_progress = Moving your games… { $percent }
migration_cancelled = You cancelled it. Reload to go on; Export everything includes them.
migration_full = Storage is full. Make room and reload; Export everything includes them.
migration_blocked = This browser blocks it. Export everything includes them.
migration_not_removed = The old copies could not be removed.

## Recent games

recent_deleted = Deleted: { $title }
# After the game's name: "Maze · puzzle of Dec 1, 2026".
recent_puzzle_of = puzzle of { $date }
show_more = Show more
search = Search
recent_all = All
recent_all_games = All
recent_game = Game
recent_show = Show
recent_underway = In progress
recent_set_aside = Set aside
recent_finished = Finished
recent_no_match = No game fits this search.
recent_none = No games yet. Each game you play is kept here, even after you start another.
recent_not_deleted = The game was not deleted: this browser blocks storage.
recent_newer = From a newer version of Caselle
recent_damaged = Damaged, and kept untouched
recent_resume = Resume
recent_open = Open
recent_delete = Delete
recent_delete_for_good = Delete for good
recent_keep = Keep

## Settings

theme = Theme
theme_system = System
theme_light = Light
theme_dark = Dark
theme_contrast = High contrast
sound = Sound

## Backup

megabytes = { $amount } MB
# $things is a list of the next four.
backup_imported = Imported { $things }.
backup_games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
backup_records = { $count ->
        [one] { $count } record
       *[other] { $count } records
    }
backup_unreadable = { $count ->
        [one] { $count } unreadable save
       *[other] { $count } unreadable saves
    }
backup_settings = settings
backup_updated = Updated { backup_games } that had been played on.
backup_both_kept = Both versions are kept of { backup_games } that differed.
# $cause is one of the backup_cause clauses.
backup_nothing = Nothing was imported: { $cause }.
backup_rest = The rest was not imported: { $cause }.
backup_cause_position = the file is damaged at line { $line }, column { $column }
backup_cause_entry = the file is damaged at “{ $key }”
# $files is a list of file names.
backup_exported = Exported as { $files }.
backup_cause_full = there is not room for it all. Make room on this device, and import it again
backup_cause_blocked = this browser blocks storage
backup_cause_other_file = this is not a file from Export everything
backup_cause_newer = the file is from a newer version of Caselle
backup_cause_cut = the file is damaged: it is cut short
backup_settings_differ = The file’s settings differ, and yours are kept.
backup_all_here = All of the file’s games and records are here already.
backup_partial = It has what was played here, but this browser blocks what it had stored.
backup_several = Keep them all, and import them in that order.
backup = Backup
backup_importing = Importing
backup_exporting = Exporting
backup_cancelled = Cancelled.
backup_import_cancelled = Cancelled. What had come in stays, and importing the file again adds the rest.
backup_settings_adopted = The file’s settings are in use.
backup_adopt_settings = Use the file’s settings
backup_export = Export everything
backup_import = Import everything
backup_heading = Your data
backup_lead = Games, records and settings stay in this browser. One file takes them all to another.
backup_about = The file has everything, with the moves that are not saved. Import everything, in Settings, reads it.
usage_never = Never
usage_safe = This browser has promised not to clear them by itself.
usage_refused = This browser made no promise to keep them. Installing Caselle as an app often gets one.
usage_unsafe = This browser may clear them if it runs short of room, so keep a backup.
usage_games = Games stored
usage_space = Space used
usage_last_backup = Last backup
usage_ask = Ask the browser to keep them

## Fields and help that several games have

width = Width
height = Height
custom = Custom
help_arrows = Arrows
help_zoom = Zoom
start = Start
records_daily = Daily
help_enter = Enter, Space

## Any game's Import

import_not_text = That file’s text could not be read: it is damaged, or in an encoding that Caselle does not know. Save it as UTF-8.

## The result card

result = Result
# A headline has room for about 15 letters.
result_record = New record!
result_beaten = Time beaten!
result_not_beaten = Time not beaten
result_in_a_row = { $wins } in a row!
result_next = Next
result_share = Share result
result_copied = Copied, with its link.
result_lines = Text to share
result_first_win = Your first win at this level.
# $by is like 1.25 s.
result_ahead = { $by } quicker than your last best.
result_behind = { $by } off your best.
result_claim_beaten = You beat the link’s time by { $by }!
result_claim_missed = The link’s time stands, by { $by }.
result_step_up = Wins in a row: { $wins }. Time to step up!
# The next three are in the lines that are shared, and speak to a friend.
result_with_help = With help.
result_dare = Can you beat that?
result_dare_lost = Can you do it?

## QR codes, pictures and vibration

qr_code = QR code
qr_picture = A code for a phone’s camera
qr_too_long = This link is too long for a QR code: its length is { $length }, and the limit is { $most }. Copy it instead.
difficulty = Difficulty
difficulty_to_play = Difficulty: pick one to play
vibration = Vibration

## Turning pages

# A game among a collection’s, or a page among its pages.
place_of = { $place } of { $count }
first_page = First page
previous_page = Previous page
next_page = Next page
last_page = Last page
