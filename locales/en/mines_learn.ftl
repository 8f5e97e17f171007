### Minesweeper's lessons. A drill is one small position to solve.

mines_lesson_name = { $lesson ->
        [numbers] Numbers
        [flags] Flags
        [chords] Chords
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [reducing] Reducing a pattern
        [chains] Chains of clues
        [total] The mine total
        [guess] The best guess
       *[mixed] All together
    }
mines_lesson_idea = { $lesson ->
        [numbers] Some hidden cells are mines, and you win by opening all the others. A number counts the mines in the eight cells round it. Each flag here is on a mine. Once a number touches that many flags, its other neighbours are safe.
        [flags] If a number touches only as many hidden cells as it says, they are all mines. Flag one with the right button, a long press or the F key, or turn Flag on and press it.
        [chords] When a number has all its flags, press the number itself. That is a chord: it opens all its other neighbours at once.
        [one-one] Look for two 1s side by side. If every hidden cell of the first also touches the second, they share one mine. So the second’s other cells are safe.
        [one-two] Look for a 1 beside a 2. The cells that they share hold one mine at most. If the 2 has just one cell of its own, that is a mine, and the 1’s own cells are safe.
        [one-two-one] 1-2-1 along a wall is 1-2 from both sides. The mines lie against the two 1s, and the cell against the 2 is safe.
        [one-two-two-one] 1-2-2-1 along a wall is two 1-2s back to back. The mines lie against the two 2s, and the cells against the 1s are safe.
        [reducing] Take each number’s flags away from it. A 3 with two flags acts as a 1, and 2-3 with a flag each acts as 1-2. Then look for the patterns that you know.
        [chains] Sometimes no two numbers are enough. Imagine a mine in a cell, and follow what it forces from number to number. If one of them goes wrong, that cell is safe.
        [total] Near the end, the counter of mines is a clue too. Count the fewest mines that the numbers need. If that uses up the counter, every other cell is safe.
        [guess] When nothing can be proved, take the smallest risk. A 1 among five hidden cells is about one in five, and between two it is a coin toss. The mines left over are spread among the cells that touch no number.
       *[mixed] A real field does not name its patterns. Try one number at a time, then pairs, then chains, and last the counter.
    }

## The list of lessons

mines_learn_lead = From your first number to Expert. Three drills with no mistake or hint pass a lesson.
mines_learn_done = You have passed every lesson. The drills never run out.
mines_learn_fields = On to Expert
mines_learn_fields_lead = Whole fields, each harder than the last. None needs a guess.

## A drill. $chance is like 25.0%. A proof follows some of these.

mines_task_open = Open a cell that must be safe.
mines_task_flag = Flag every cell that must be a mine: { $mines } to find.
mines_task_chord = Press a number that has all its flags.
mines_task_guess = No cell is sure to be safe. Open the one with the least risk.
mines_drill_other_task = That cell is safe, but this drill asks for something else.
mines_drill_look = Look at { form_cell }.
mines_drill_chord_here = The marked number, at { form_cell }, has all its flags. Press that number.
mines_drill_flag_instead = Yes, that is a mine, so do not open it. Turn Flag on and press it again, or use a long press or the right button.
# $shown and $reduced are like 2-3 and 1-2.
mines_drill_reduced = With its mines taken away, this { $shown } acts as { $reduced }.
mines_drill_used_up = Mines left to find: { $left }. The numbers need at least that many, so the ticked cell, which touches no number, is safe.
mines_drill_mine = Wrong: that is a mine.
mines_drill_safe = Wrong: that cell has no mine.
mines_drill_unproved = Wrong: that was a guess, and its chance of a mine was { $chance }. The mines now drawn fit every number, and one is on your cell. Try again.
mines_drill_unproved_flag = Wrong: that was a guess. The mines now drawn fit every number, and none is on your cell. Try again.
mines_drill_risky = Wrong: that cell’s chance of a mine is { $chance }.
mines_drill_safest = The least risk is { $chance }, as at { form_cell }.
mines_drill_right = Right!
mines_drill_star = Right, and a star!
mines_drill_passed = Right! You have passed this lesson.
mines_drill_lowest = No cell had less than its { $chance } chance of a mine.
# $name is a lesson's.
mines_drill_idea = The idea: { $name }.
mines_new_drill = New drill
mines_learn_keys = On a keyboard, the arrows move, Enter opens, F flags and N gives a new drill.
mines_drill_link = Link to drill { $seed }
