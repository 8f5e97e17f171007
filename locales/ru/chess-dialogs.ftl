## New game

chess_minutes = { $minutes } мин
chess_minutes_and_bonus = { $minutes } мин + { $seconds } с
chess_minutes_of = Минуты { form_stem }ых
chess_bad_minutes = В поле «{ $field }» нужно время вида 5; 2,5 или 0:30, не больше { $most }.

## Resigning, setting up

chess_resigns = { chess_side } сдаются
chess_castling_right = { chess_side }: { $castling }
chess_editor_illegal = Позиция недопустима: { $reason }.

## Import

chess_import_hint = PGN с одной или несколькими партиями, позиция FEN или ссылка на партию. Файл можно и перетащить на страницу.
chess_games = { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }
chess_game_number = Партия { $number }
chess_readings = Буквы фигур в этих ходах подходят к нескольким языкам. Выберите, как читать файл.
chess_reading = Язык — { $language }: { $played }
chess_game_error = Партия { $game }: { $reason }.
chess_why_move = { $number }-й ход { form_stem }ых, «{ $text }», невозможен: { $reason }
chess_why_variant = разновидность «{ $name }» не поддерживается, есть только обычные шахматы и шахматы-960
chess_why_fen = FEN не подходит: { $reason }
chess_why_too_much_text = в партии может быть не больше { $megabytes } МБ текста
chess_why_unclosed = у комментария нет закрывающей скобки { "}" }
chess_why_variation = у варианта нет закрывающей скобки или перед ним нет хода
chess_open_up_to_fault = Открыть до этого места
chess_too_many_games = В файле слишком много партий: предел — { $most }.
chess_not_text = Это не текстовый файл. Сначала распакуйте архив или экспортируйте базу в PGN.
chess_if_text = Если это всё же текст, его кодировка неизвестна или повреждена. Сохраните его в UTF-8.
chess_if_misread = Если в файле на этом месте другие буквы, кодировка определена неверно. Сохраните его в UTF-8.
chess_no_game = Партия не найдена: это не PGN и не FEN.

## Settings

chess_notation = Обозначения фигур в записи партии
chess_notation_local = Русские ({ $letters })
chess_notation_english = Английские ({ $letters })
chess_notation_figurines = Фигурки ({ $letters })

## Other labels

chess_resign_title = Сдаться?
chess_draw_title = Предложена ничья
chess_resign_about = Если сдаться, партия закончится.
chess_agree = Согласиться на ничью
chess_draw_about = Ничья будет, только если согласны оба игрока.
chess_play_on = Играть дальше
chess_save = Сохранить
chess_event = Турнир
chess_site = Место
chess_round = Тур
chess_result_none = Не окончена
chess_editor_turn = Чей ход
chess_editor_en_passant = Взятие на проходе (вертикаль)
chess_editor_no_file = Нет
chess_editor_clear = Очистить
chess_editor_reset = Сбросить
chess_editor_play = Играть с этой позиции
chess_editor_legal = Позиция допустима. Выберите фигуру, затем поля; чтобы убрать фигуру, перетащите её за край доски.
chess_editor_board = Редактор позиции
chess_editor_text = Текстом
chess_scoresheet = Бланк партии
chess_sheet_start = Начальная позиция
chess_sheet_signatures = Подписи
chess_sheet_number = №
chess_share_study = В ссылке — вся партия с заметками.
chess_share_play = Пошлите эту ссылку сопернику, а он ответит своей. В ней вся партия, так что он увидит и комментарии, и стрелки.
chess_clock = Часы
chess_no_clock = Без часов
chess_clock_custom = Свой контроль
chess_bonus = Секунд на ход
chess_timing = Как их считать
chess_simple_delay = Простая задержка
chess_bronstein = Задержка Бронштейна
chess_start_from = Начальная позиция
chess_start_standard = Обычная
chess_start_on_board = Как сейчас на доске
chess960_number = Номер (если пусто — случайный)
chess960_the_number = Номер
chess_setting_targets = Показывать возможные ходы
chess_seating = Положение доски
chess_seating_fixed = Не менять
chess_seating_turning = К тому, чей ход
chess_seating_facing = Лицом к лицу
chess_more_errors = Остальные ошибки отмечены в списке.
chess_no_match = Нет партии со всеми этими словами.
chess_games_label = Партии

## Help

chess_help_about = Двое играют за одной доской. Нажмите на фигуру, затем на поле или перетащите её. Для рокировки передвиньте короля на два поля или на его ладью. Часы, имена, положение доски и шахматы-960 — в окне «Новая игра».
chess_help_link = Чтобы играть на расстоянии, сделайте ход и выберите «Играть по ссылке» в меню «Ещё». Соперник откроет ссылку, ответит и пришлёт свою.
chess_help_review = В законченной или импортированной партии вернитесь назад и сделайте другой ход — начнётся вариант. Проведите правой кнопкой мыши, чтобы нарисовать стрелку, или щёлкните ею, чтобы нарисовать кружок; Shift и Alt меняют цвет. Без мыши возьмите маркер в разделе «Заметки и стрелки».
chess_help_club = В меню «Ещё» пункт «Задача» скрывает продолжение из позиции на доске — для вас или для ссылки, а в разделе «Уроки и сборники» есть курс для начинающих и сохранённые файлы партий.
chess_help_playing = Игра с клавиатуры
chess_help_reviewing = Разбор партии
chess_help_reading = Озвучивание (эти команды можно вводить и в строку «Ход»)
chess_help_cursor = Переходить с поля на поле (на доску ведёт Tab)
chess_help_pick = Взять или поставить фигуру
chess_help_escape = Escape
chess_help_escape_does = Вернуть фигуру на место или выйти из строки «Ход»
chess_help_promote = Выбрать фигуру для превращения
chess_help_field = Перейти в строку «Ход», где можно ввести Кf3 или g1f3
chess_help_take_back = Вернуть ход
chess_help_flip = Повернуть доску
chess_help_pause = Остановить или пустить часы
chess_help_step = На ход назад и вперёд. Вне доски то же делают стрелки влево и вправо
chess_help_ends = Home, End
chess_help_ends_does = Вне доски — в начало или в конец
chess_help_variation = Перейти к следующему варианту этого хода
chess_help_undo = Отменить последнюю правку или удаление
chess_help_hint = В задаче показать фигуру, затем ход
chess_help_last = Последний ход
chess_help_clocks = Время на часах
chess_help_pieces = Фигуры белых или чёрных
chess_help_moves = Возможные ходы фигуры под курсором, а если её нет — всех фигур

## The result card, and the board’s colours

chess_result_won = { $side ->
        [white] Победа белых
       *[black] Победа чёрных
    }
chess_result_drawn = Ничья
chess_result_score = Счёт
chess_result_moves = Ходы
chess_colours = Цвета доски
chess_colours_wood = Дерево
chess_colours_green = Зелёная
chess_colours_blue = Синяя
chess_colours_grey = Серая

## Setting an exercise

chess_exercise_kind = Вид
chess_exercise_line = Найти продолжение
chess_guess_side = { $side ->
        [white] Угадать ходы белых
       *[black] Угадать ходы чёрных
    }
chess_exercise_about = { chess_side } делают ход № { $number }. Нужно найти ходов: { $moves }. Вариант, первый ход которого отмечен знаком !, тоже верен. Комментарий к любому другому увидит тот, кто его сыграет.
chess_guess_about = Вся партия скрыта. После каждой попытки она продолжается так, как была сыграна, а угаданные ходы считаются.
chess_exercise_no_line = Пока нет хода, который нужно найти. Расставьте позицию или откройте партию и сыграйте решение на доске.
chess_exercise_try = Решать
chess_exercise_vary = Добавить варианты
