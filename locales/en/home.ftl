### The home page.

# The label of a game's button. What stands between [[ and ]] is spoken, and not shown.
home_play = Play[[ { $game }]]
home_learn = Learn[[ { $game }]]
home_continue = Continue[[ { $game }]]
home_daily = Daily[[ { $game }]]
home_daily_solved = Daily[[ { $game }, solved today]]
home_streak = { $days }-day streak
not_found_lead = There is nothing at this address, but the games are here.
home_heading = Three games on squares
home_lead = No ads and no account. They work offline, and every move is saved.
home_in_progress = In progress
