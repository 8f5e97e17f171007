### What every page needs: the header, alerts and the words that several games share.

## The games, and their pages' titles

game_maze = Maze
game_maze_pitch = Any shape and size, to play or to print.
game_maze_learn = Learn mazes
game_chess = Chess
game_chess_pitch = For two, at one board or by link.
game_chess_learn = Learn chess
game_mines = Minesweeper
game_mines_pitch = No-guess boards, and hints that explain.
game_mines_daily = Daily Minesweeper
game_mines_learn = Learn Minesweeper
page_title = { $page } · Caselle

## Amounts

# $seconds has its decimals already.
seconds_short = { $seconds } s
# $date is the day of a daily puzzle, before today.
past_day = { $date } · past day

## Errors

# $name is a parameter of the link, and stays as it is.
link_bad_number = The link was not opened: “{ $name }” must be a whole number from { $least } to { $most }.
link_bad_choice = The link was not opened: “{ $name }” must be { $choices }.
file_too_large = That file is too large: the limit is { $megabytes } MB.
storage_earlier_daily = This is today’s puzzle. Your unfinished one of { $date } is under Recent games.
# $cause is a sentence or two.
migration_failed = Your earlier games are safe, but not shown yet: they could not be moved to the new store. { $cause }
migration_offline = Check the connection, and reload.
part_failed = Part of Caselle could not be downloaded. Your game is safe.
# The worker is the thread that does slow work, such as reading a file.
worker_download = The background worker could not be downloaded. Check the connection and try again.
worker_memory = The background worker ran out of memory. Close other tabs, or try something smaller.
worker_file = The browser could not read the file. It may have been moved or changed, so choose it again.
worker_exited = The background worker stopped unexpectedly. Try again.
worker_fault = The background worker stopped on a fault in Caselle. Nothing is lost.

## Buttons and labels

cancel = Cancel
loading = Loading…
try_again = Try again
more = More
dismiss = Dismiss
import = Import
share = Share
help = Help
records = Records
level = Level
time = Time

## The header, alerts and the choice of language

reload = Reload
back_up_now = Back up now
new_release = A new version of Caselle is ready. Your games are kept.
storage_full = Storage is full. Your moves will be saved once you free some space or delete recent games.
storage_blocked = This browser blocks storage, so games are not saved. You can play on until you close or reload the page.
storage_damaged = A save is damaged and could not be opened. It is set aside untouched.
storage_newer = A save is from a newer version of Caselle and could not be opened. It is set aside untouched.
storage_forked = This game also changed in another tab. Both are kept: the other is under Recent games.
link_no_such_save = The link was not opened: “resume” must name a game saved in this browser.
link_bad_date = The link was not opened: “date” must be today or an earlier day, like 2026-12-01.
header_games = Games
recent_games = Recent games
settings = Settings
page_title_home = Caselle: maze, chess and Minesweeper
not_found = Page not found
# $language is its own name for itself.
language_failed = { $language } could not be downloaded. Check the connection, and try again.
language = Language
language_automatic = Same as the browser

## Buttons and labels of several games

undo = Undo
hint = Hint
past_puzzles = Past puzzles
print = Print
download = Download
zoom_out = Zoom out
zoom_in = Zoom in
resume = Resume
pause = Pause
new_game = New game
new_best_time = A new best time!

## The More menu’s headings, and a link’s time to beat

more_play = Play
more_share = Print or share
more_learn = Learn
time_to_beat = Time to beat: { $time }
link_bad_beat = The link was not opened: “beat” must be a time in milliseconds, like 12340.

## Lessons

lessons_start = Start the first lesson
lessons_continue = Continue: { $name }
next_lesson = Next lesson
stars = Stars: { $count } of { $most }
