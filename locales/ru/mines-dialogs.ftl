mines_records_no_guess = { $dimensions }, без угадывания
mines_import_hint = Запись игры (AVF, RMV, EVF или RAWVF), поле MBF (файл или его байты в hex), ID игры из Mines Саймона Тэтхема, позиция .mine для анализа или ссылка на поле.
mines_share_start = Ссылка откроет это же поле с тем же началом.
mines_share_seed = Ссылка даст это же поле каждому, кто начнёт с той же клетки.
mines_share_board = Ссылка откроет это же поле.
mines_share_layout = Мины в виде b и m — так их читают другие сайты с «Сапёром»
mines_setting_chords = Нажатие на цифру открывает соседние клетки
mines_setting_questions = Знаки вопроса
mines_setting_vibrate = Вибрация при долгом нажатии
mines_mode_no_guess = Без угадывания: хватит одной логики
mines_logic = Какая нужна логика
mines_grade = { $grade ->
        [basic] Простая
        [patterns] Шаблоны
        [deep] Сложная
       *[any] Любая
    }
mines_grade_needs = { $grade ->
        [basic] одна цифра
        [patterns] две цифры
        [deep] больше цифр
       *[any] одна или две
    }
mines_first_opens = Первый ход открывает область
mines_no_room = Поле слишком мало, чтобы первый ход открыл область.

## Help

mines_help_about = Откройте все клетки без мин. Цифра показывает, сколько мин в восьми клетках вокруг. Когда рядом с цифрой стоит столько же флажков, аккорд разом открывает остальные соседние клетки.
mines_help_records = «Шансы» показывают точную вероятность мины в каждой клетке. «Подсказка» говорит, есть ли безопасный ход, затем — где, затем — почему. Шансы, подсказки, тренировка, отмена хода и экспорт мин считаются помощью: такая игра в рекорды не идёт. Не идут в них и повторная попытка, и присланное или готовое поле. Задача дня, решённая в свой день, продлевает серию, даже если была помощь.
mines_help_mouse = Мышь
mines_help_touch = Касания
mines_help_keyboard = Клавиатура
mines_help_left = Левая кнопка
mines_help_open = Открыть клетку; на цифре — аккорд
mines_help_right = Правая кнопка
mines_help_flag = Флажок
mines_help_both = Обе или средняя
mines_help_chord = Аккорд
mines_help_wheel = Ctrl и колёсико
mines_help_tap = Касание
mines_help_hold = Долгое нажатие
mines_help_hold_does = Флажок. В режиме «Флажок» хватит и касания
mines_help_drag = Перетаскивание, щипок
mines_help_drag_does = Сдвиг, масштаб
mines_help_move = Перемещение. Home, End, Page Up и Page Down ведут дальше
mines_help_flag_chord = Флажок, аккорд
mines_help_around = Озвучить клетки вокруг
mines_help_hint_odds = Подсказка, шансы
mines_help_undo_retry = Отменить проигрыш, сыграть законченную игру заново
mines_help_zoom = Увеличить, уменьшить, вернуть масштаб

## The result card

mines_result_won = Поле чисто!
mines_result_lost = Мина!
mines_shared_won = Разминировано за { $time }.
mines_shared_lost = Взрыв через { $time }, пройдено { $part }.

## Why a replay was not opened

mines_replay_cut_short = Эта запись { $format } оборвана.
mines_replay_damaged = Эта запись { $format } повреждена: такого поля или таких ходов быть не может.
mines_replay_bad_line = Не удаётся прочитать строку { $line } этой записи { $format }.
mines_replay_version = Это запись { $format } версии { $version }, а такие Caselle не читает.
mines_replay_too_long = Эта запись { $format } слишком длинная. Предел числа событий: { $most }.
mines_replay_unsupported = Эта запись { $format } сделана в формате или по правилам, которых Caselle не знает.

## The replay and its review

mines_replay_stop = Стоп
mines_replay_play = Пуск
mines_replay_click = Ход
mines_three_bv = 3BV
mines_speed = 3BV/с
mines_clicks = Нажатия
mines_efficiency = КПД
mines_zini = ZiNi
mines_left_clicks = Левой
mines_right_clicks = Правой
mines_chord_clicks = Аккорды
mines_estimated_time = Прогноз времени
mines_review_clean = Ни ходов наугад, ни неверных флажков, ни пустых нажатий.
mines_review_found = { $list }.
mines_review_partial = Игра слишком велика или запутанна, чтобы разобрать её целиком.
mines_review_costliest = { $cause ->
        [pause] Больше всего времени заняло:
        [numbers] Дороже всего обошлись ходы наугад, когда одна цифра показывала безопасную клетку. Урок:
        [flags] Дороже всего обошлась мина, которую показывала одна цифра. Урок:
       *[pattern] Дороже всего обошлось:
    }
mines_review_lesson = Урок:
mines_review_earlier = Предыдущая метка
mines_review_later = Следующая метка
mines_review_place = Метка { $number } из { $count }
mines_review_marks = Меток: { $count }
mines_finding_kind = { $kind ->
        [needless] Лишний риск
        [forced] Вынужденный риск
        [misflag] Неверный флажок
        [waste] Пустое нажатие
       *[pause] Долгая пауза
    }
mines_finding_count = { $count } { $kind ->
        [needless] { $count ->
            [one] лишний ход наугад
            [few] лишних хода наугад
           *[many] лишних ходов наугад
        }
        [forced] { $count ->
            [one] вынужденный ход наугад
            [few] вынужденных хода наугад
           *[many] вынужденных ходов наугад
        }
        [misflag] { $count ->
            [one] неверный флажок
            [few] неверных флажка
           *[many] неверных флажков
        }
        [waste] { $count ->
            [one] пустое нажатие
            [few] пустых нажатия
           *[many] пустых нажатий
        }
       *[pause] { $count ->
            [one] долгая пауза
            [few] долгие паузы
           *[many] долгих пауз
        }
    }
mines_finding_at = Ход { $click }: { form_cell }
mines_finding_mine = Лишний риск ({ form_cell }): можно было доказать, что здесь мина.
mines_finding_needless = Лишний риск ({ form_cell }): вероятность мины была { $chance }.
mines_finding_forced = Пришлось угадывать ({ form_cell }): вероятность мины была { $chance }.
mines_finding_fatal = На этом игра и закончилась.
mines_finding_was_best = Это был лучший ход наугад.
mines_finding_best = Лучший ход наугад: { form_cell } ({ $chance }).
mines_finding_flag = Неверный флажок ({ form_cell }): мины здесь нет.
mines_finding_unproved = Ничто не доказывало, что она есть.
mines_finding_waste = { $count ->
        [1] Пустое нажатие ({ form_cell }): ничего не изменилось.
       *[other] Пустых нажатий подряд: { $count }. Первое — { form_cell }.
    }
mines_finding_pause = Пауза в { $time } перед ходом ({ form_cell }).
