### Chess’s lessons, and working through exercises.

chess_learn_lead = От ходов фигур до первых тактических приёмов. За задачу, решённую без подсказок, даётся звезда.
chess_back = Назад
chess_next_exercise = Дальше
chess_start_again = Сначала
chess_done = Решено
chess_missed = С ошибкой
chess_round_over = Всё пройдено. С первого раза: { $right } из { $all }.
chess_nothing_to_solve = Ни в одной из этих позиций нет хода, который нужно найти. Откройте позицию и сыграйте решение на доске.
chess_new_collection = Новый сборник
chess_bin = Корзина
chess_untitled = Без названия
chess_shelf_games = { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
chess_lessons = Уроки
chess_my_collections = Ваши сборники
chess_my_collections_lead = Сохраните файл PGN целиком или собирайте партии и позиции, чтобы искать, решать и печатать их.
