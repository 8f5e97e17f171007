## New maze and Print

maze_shape = { $shape ->
        [hex] Шестиугольник
        [triangle] Треугольник
        [circle] Круг
       *[square] Квадрат
    }
maze_choose_another = Выберите другое значение в списке «{ $field }».
maze_too_few = Разных лабиринтов такого вида нашлось только { $found }. Уменьшите их число или увеличьте размер.

## Worksheet

sheet_title = Лабиринты
sheet_maze = Лабиринт { $number }
sheet_answer = Ответ { $number }
sheet_key = Ключ
sheet_door = Запертая дверь. Перед каждой дверью нужно взять ключ.

## Levels in Records

maze_records_classic = Классический
maze_records_squares = Квадраты, { $size }
maze_records_custom = { $kind }, { $algorithm ->
        [hunt-and-kill] алгоритм «охота»
        [kruskal] алгоритм Краскала
        [prim] алгоритм Прима
        [wilson] алгоритм Уилсона
        [eller] алгоритм Эллера
        [sidewinder] алгоритм «змейка»
        [binary-tree] двоичное дерево
        [division] рекурсивное деление
       *[backtracker] поиск с возвратом
    }
maze_records_with = { $kind } ({ $extras })
maze_with_loops = { $percent } петель
maze_with_keys = { $keys } { $keys ->
        [one] ключ
        [few] ключа
       *[many] ключей
    }
maze_with_fog = туман
maze_with_time_limit = лимит времени

## Import

maze_import_size = Размер этого лабиринта — { $size }, а можно от 2×2 до { $largest }.
maze_import_at = Ошибка в рисунке (строка { $line }, столбец { $column }): { $flaw }.
maze_flaw_unexpected = знака «{ $letter }» здесь быть не должно
maze_flaw_goals = финишей больше, чем { $most }

## Help

maze_help_arrows_or = Стрелки или { $keys }
maze_help_or_backspace = { $key } или Backspace

## Other labels

maze_import_hint = Ссылка на лабиринт или лабиринт из квадратов в виде текста: линиями (+--+, псевдографика, подчёркивания) или блоками из любого знака, например # или 1. S — старт, G — финиш.
maze_import_none = Лабиринт не найден. Нужна ссылка или рисунок линиями, например +--+, или блоками, например #.
maze_flaw_short = эта строка короче других
maze_flaw_long = эта строка длиннее других
maze_flaw_post = нет углового столбика, + или o
maze_flaw_wall = эта стена не дорисована
maze_flaw_bottom = под этой строкой нет нижней стены
maze_flaw_gap = во внешней стене лишний проём; закройте его или отметьте старт буквой S, а финиш — буквой G
maze_flaw_start = старт уже отмечен
maze_flaw_same = старт и финиш в одной клетке
maze_copy_solved = Копия с решением считается помощью: этот лабиринт не пойдёт в рекорды.
maze_copy_clear = На копии нет тумана, и она считается помощью: этот лабиринт не пойдёт в рекорды.
maze_with_solution = С решением
maze_writing = Создаём файл
maze_format = Формат
maze_format_svg = Картинка SVG
maze_format_png = Картинка PNG
maze_format_plus = Текст из +--+
maze_format_micromouse = Текст micromouse
maze_format_blocks = Текст из блоков #
maze_rings = Кольца
maze_algorithm = Алгоритм
maze_loops = Петли (%)
maze_seed = Код генерации
maze_fog = Туман
maze_time_limit = Лимит времени
maze_count = Лабиринтов
maze_lines = Линии (мм)
maze_own = Текущий лабиринт
maze_shape_label = Форма
maze_own_level = Свой

## Help

maze_help_about = Проведите фишку от старта до финиша. Ваш след жёлтый, а там, где вы повернули назад, — пунктирный. Дверь (значок замка) откроется, когда вы возьмёте её ключ: он лежит где-то до неё.
maze_help_records = Игра с подсказкой или решением, даже распечатанным или скачанным, в рекорды не идёт, как и повторная попытка в том же лабиринте. Лабиринт дня продлевает серию, даже если была помощь. Время идёт с первого шага; открытое окно останавливает его до следующего шага.
maze_help_squares = На квадратах и треугольниках
maze_help_hexagons = На шестиугольниках
maze_help_circles = В круге
maze_help_other = Другие клавиши
maze_help_pointer = Мышь и касания
maze_help_step = Шаг вверх, влево, вниз или вправо
maze_help_step_up = Шаг вверх-влево, вверх или вверх-вправо
maze_help_step_down = Шаг вниз-влево, вниз или вниз-вправо
maze_help_slant = Шаг в эту сторону; влево и вправо — по тому косому проходу, который открыт
maze_help_passage = Шаг в проход, который на экране ведёт в эту сторону
maze_help_fork = На развилке — шаг вверх-влево, вверх-вправо, вниз-влево или вниз-вправо
maze_help_pad = Цифровой блок
maze_help_pad_does = Шаг в любую сторону
maze_help_shift = Shift и шаг
maze_help_shift_does = Бежать до развилки; чтобы так было всегда, откройте «Настройки»
maze_help_undo = Отменить шаг или возврат на старт
maze_help_locate = Узнать, где вы и где финиш
maze_help_another = Другой лабиринт того же вида
maze_help_drag = Тянуть фишку
maze_help_drag_does = Идти по коридору
maze_help_tap = Коснуться соседней клетки или смахнуть
maze_help_tap_does = Шаг
maze_help_pan = Тянуть в другом месте
maze_help_pan_does = Осмотреть большой лабиринт
maze_help_pinch = Щипок или колёсико

## Share, Print, Settings

maze_share = Ссылка откроет этот же лабиринт с самого начала.
maze_setting_run = Бежать до развилки
maze_print = Печать заданий
maze_making_sheets = Строим лабиринты
maze_reprint = Ссылка для повторной печати набора

## The result card, and the pictures of the grids

maze_result_won = Клад найден!
maze_result_late = Время вышло
maze_shared_won = Пройден за { form_steps } и { $time }.
maze_grid = Сетка

maze_outline = Контур
maze_word = Слово или имя
maze_weave = Переплетение (над и под): { $weave }
maze_with_weave = переплетение { $weave }
maze_too_fine = Для такого размера в фигуре слишком мелкие детали. Нужно не меньше { $size }.
maze_use_size = Взять { $size }
maze_picture_choose = Выбрать картинку
maze_picture_hint = Лучше всего подходит чёткая фигура на ровном фоне. Картинка остаётся на этом устройстве, а в ссылку попадает только силуэт.
maze_picture_missing = Сначала выберите картинку.
maze_picture_unreadable = Файл повреждён или это не картинка, которую умеет читать браузер. Попробуйте PNG или JPEG.
maze_picture_too_large = Картинка слишком большая: { $size }. Предел — { $most } млн пикселей.
maze_picture_blank = На этой картинке ничто не выделяется на фоне.
maze_pad = Клетки для рисования
maze_pad_hint = Ведите, чтобы закрасить; начните с закрашенной клетки, чтобы стереть. С клавиатуры: стрелки двигают, пробел красит, Shift со стрелкой продолжает линию.
maze_pad_clear = Стереть всё
maze_pad_blank = Сначала закрасьте хотя бы две клетки.
maze_pad_painted = { $place }: закрашено
maze_pad_empty = { $place }: пусто
maze_help_crossings = В переплетённом лабиринте один шаг ведёт прямо через пересечение: по мосту или под ним. Свернуть там нельзя.
maze_text_drops_keys = В тексте нельзя показать ключи и двери, поэтому в файле будут только стены. Картинка или ссылка их сохранит.

maze_book = Книжка: от простого к сложному
maze_book_difficulty = Сложность в конце книжки
maze_codes = QR-коды для игры
maze_new_set = Новый набор
maze_prints_own = Будет напечатан текущий лабиринт: { $kind }.
maze_prints_own_first = Лабиринтов к печати: { $count }, первый — текущий. { $kind }.
maze_prints_others = Других лабиринтов к печати: { $count }. { $kind }.
maze_too_large_for_paper = На этом уровне фигура слишком велика для бумаги. Выберите уровень проще или слово короче.
maze_prints_too_large = Текущий лабиринт слишком велик для бумаги.
maze_prints_book = Будет напечатана книжка, от простого к сложному. Лабиринтов: { $count }. Можно выбрать несколько сеток и контуров.
maze_caution_keys = Ключи и двери выйдут слишком мелкими.
maze_caution_narrow = Коридоры выйдут слишком узкими для карандаша.
maze_advice_fewer = Поместите на страницу меньше лабиринтов или выберите уровень проще.
maze_advice_easier = Выберите уровень проще.
maze_caution_codes = Лабиринтов без QR-кода (ссылка слишком длинна для такого размера): { $count }.
sheet_cover = Обложка
sheet_contents = { $count ->
        [one] { $count } лабиринт
        [few] { $count } лабиринта, от простого к сложному
       *[other] { $count } лабиринтов, от простого к сложному
    }
