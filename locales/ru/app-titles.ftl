## Maze

maze_classic = Классический лабиринт
maze_daily = Лабиринт дня
maze_figure = { $figure ->
        [heart] Сердце
        [star] Звезда
        [fish] Рыба
        [cat] Кошка
        [rocket] Ракета
        [tree] Ёлка
        [house] Дом
        [car] Машина
        [boat] Парусник
        [butterfly] Бабочка
        [moon] Месяц
        [duck] Утка
        [word] Слово
        [picture] Картинка
        [painted] Рисовать
       *[box] Рамка
    }
maze_in_figure = { $figure } · { $kind }
maze_imported = Импортированный лабиринт, { $size }
maze_level = { $level ->
        [easy] Лёгкий
        [medium] Средний
        [hard] Сложный
        [expert] Экспертный
       *[huge] Огромный
    }
maze_of_level = { maze_level } { $shape ->
        [hex] лабиринт из шестиугольников
        [triangle] лабиринт из треугольников
        [circle] круглый лабиринт
       *[square] лабиринт
    }
maze_of_size = { $shape ->
        [hex] Шестиугольники
        [triangle] Треугольники
       *[square] Лабиринт
    }, { $size }
maze_of_rings = Круг, { $rings } { $rings ->
        [one] кольцо
        [few] кольца
       *[many] колец
    }
form_steps = { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }
maze_title = { $name }, { $state ->
        [won] победа за { form_steps }
        [late] { form_steps }, время вышло
       *[underway] { form_steps }
    }

## Chess

chess_side = { $side ->
        [white] Белые
       *[black] Чёрные
    }
chess_title_underway = { $white } – { $black }, ход { $number }
chess_title_finished = { $white } – { $black }, { $score }

## Minesweeper

mines_daily = Задача дня
mines_analysis = Анализ
mines_set_board = Готовое поле, { $size }
mines_imported_replay = Запись, { $size }
mines_level = { $level ->
        [beginner] Новичок
        [intermediate] Любитель
        [expert] Эксперт
       *[classic] Классика
    }
mines_with_logic = { $name }, { $logic ->
        [basic] простая логика
        [patterns] шаблоны
        [deep] сложная логика
       *[noguess] без угадывания
    }
mines_title = { $name }, { $state ->
        [won] победа
        [lost] поражение
       *[underway] осталось мин: { $mines }
    }
