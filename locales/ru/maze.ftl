## Directions

maze_direction = { $way ->
        [up] вверх
        [up_right] вверх-вправо
        [right] вправо
        [down_right] вниз-вправо
        [down] вниз
        [down_left] вниз-влево
        [left] влево
       *[up_left] вверх-влево
    }
maze_stepped = { $way ->
        [up] Вверх.
        [up_right] Вверх-вправо.
        [right] Вправо.
        [down_right] Вниз-вправо.
        [down] Вниз.
        [down_left] Вниз-влево.
        [left] Влево.
       *[up_left] Вверх-влево.
    }
maze_way_locked = { maze_direction } (дверь заперта)
maze_way_inward = { maze_direction } (к центру)
maze_way_outward = { maze_direction } (от центра)
maze_open = Можно идти: { $ways }.

## Message line

maze_task = Найдите путь от старта до финиша.
maze_task_timed = Найдите путь от старта до финиша за { $limit }.
maze_task_keys = { $keys ->
        [1] Запертую дверь откроет ключ.
        [one] Запертые двери откроет { $keys } ключ.
        [few] Запертые двери откроют { $keys } ключа.
       *[many] Запертые двери откроют { $keys } ключей.
    }
maze_so_far = Позади { form_steps }.
maze_found_key = Вы нашли ключ { $number } из { $total }.
maze_ran = { form_steps }, последний — { maze_direction }.
maze_wall = Путь { maze_direction } закрыт стеной.
maze_fork = Туда ведут два пути: нажмите { $first_key }, чтобы пойти { $first }, или { $second_key }, чтобы пойти { $second }.
maze_hint = Подсказка: идите { maze_direction }.
maze_solution_shown = Решение показано. Отсюда: { $ways }…
maze_late = Время вышло. Вы сделали { form_steps }.
maze_won = Вы дошли до финиша за { form_steps } и { $time }.
maze_shortest = Кратчайший путь — { form_steps }.

## Where am I

maze_place_centre = центр
maze_place_ring = кольцо { $ring } из { $rings }, на { $hour } { $hour ->
        [one] час
        [few] часа
       *[many] часов
    }
maze_place_cell = ряд { $row }, столбец { $column }
maze_you_are = Вы здесь: { $place }.
maze_end_is = Финиш: { $place }.
maze_end_is_off = Финиш: { $place }. От вас это { $offsets }.
maze_offset = { $cells } { maze_direction }
maze_key_is = Следующий ключ: { $place }.

## Errors

maze_stopped = Лабиринт не создан. { $cause }
maze_link_walls = { form_link } в «walls» должен быть лабиринт размером «w» на «h» клеток. Возможно, ссылка обрезана.
maze_link_cell = { form_link } в «{ $name }» должны быть x,y внутри лабиринта, а старт и финиш не должны совпадать.

## Short messages and labels

maze_cell_start = старт
maze_cell_end = финиш
maze_making = Строим лабиринт…
maze_choose_new = Чтобы играть дальше, нажмите «Новый лабиринт».
maze_restarted_undo = Вы снова на старте. Кнопка «Отменить» вернёт ваш путь.
maze_restarted = Вы снова на старте.
maze_undone = Отменено.
maze_locked = Дверь заперта: сначала найдите ключ.
maze_solution_hidden = Решение скрыто.
maze_no_record_imported = Импортированный лабиринт в рекорды не идёт.
maze_no_record_assisted = Была помощь, поэтому игра в рекорды не идёт.
maze_no_record_second_try = Повторная попытка в рекорды не идёт.
maze_no_route = В этом лабиринте нет пути от старта до финиша.
maze_bad_moves = Сохранение повреждено: ходы не подходят к лабиринту. Оно оставлено как есть.
maze_cancelled = Лабиринт не создан: построение отменено.
maze_new = Новый лабиринт
maze_restart = Заново
maze_show_solution = Показать решение
maze_locate = Где я?
maze_making_label = Строим лабиринт
maze_keys = Ключи
maze_steps = Шаги
maze_time_left = Осталось
maze_directions = Пройденный путь
maze_minimap = Мини-карта

maze_algorithm_choice = { $algorithm ->
        [hunt-and-kill] Охота
        [kruskal] Краскал
        [prim] Прим
        [wilson] Уилсон
        [eller] Эллер
        [sidewinder] Змейка
        [binary-tree] Двоичное дерево
        [division] Деление
       *[backtracker] Поиск с возвратом
    }

maze_went_under = Вы прошли под мостом.
maze_went_over = Вы прошли по мосту.
maze_on_bridge = Вы на мосту.
maze_link_refused = Ссылка не открыта. { $why }
maze_word_letter = Знак «{ $letter }» нарисовать нельзя. В слове могут быть цифры и русские, английские, итальянские и турецкие буквы.
maze_word_length = Число букв в слове — от 1 до { $most }.
maze_link_picture = Ссылка не открыта: в «picture» нет фигуры. Возможно, ссылка обрезана.
maze_levels = Уровни
