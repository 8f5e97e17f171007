form_piece = { $piece ->
        [rook] ладья
        [knight] конь
        [bishop] слон
        [queen] ферзь
        [king] король
       *[pawn] пешка
    }
form_piece_genitive = { $piece ->
        [rook] ладьи
        [knight] коня
        [bishop] слона
        [queen] ферзя
        [king] короля
       *[pawn] пешки
    }
form_pieces = { $piece ->
        [rook] ладьи
        [knight] кони
        [bishop] слоны
        [queen] ферзи
        [king] короли
       *[pawn] пешки
    }
form_becomes = превращается в { $piece ->
        [rook] ладью
        [knight] коня
        [bishop] слона
       *[queen] ферзя
    }
form_victim = { $victim ->
        [rook] ладью
        [knight] коня
        [bishop] слона
       *[queen] ферзя
    }
# An adjective's ending, by the piece's gender.
form_ending = { $piece ->
        [rook] ая
        [pawn] ая
       *[king] ый
    }
form_stem = { $side ->
        [white] бел
       *[black] чёрн
    }
form_stem_first = { $side ->
        [white] Бел
       *[black] Чёрн
    }
form_stem_opponent = { $side ->
        [white] чёрн
       *[black] бел
    }
form_piece_first = { form_stem_first }{ form_ending } { form_piece }
chess_piece = { form_stem }{ form_ending } { form_piece }
chess_role = { $piece ->
        [rook] Ладья
        [knight] Конь
        [bishop] Слон
       *[queen] Ферзь
    }
chess960_numbered = Шахматы-960, № { $number }

## A move

chess_moved = { form_piece_first } идёт с { $from } на { $to }.
chess_captured = { form_piece_first } с { $from } берёт { $victim ->
        [rook] ладью
        [knight] коня
        [bishop] слона
        [queen] ферзя
       *[pawn] пешку
    } на { $to }.
chess_took_en_passant = { form_stem_first }ая пешка идёт с { $from } на { $to }, взятие на проходе.
chess_promoted = { form_stem_first }ая пешка идёт с { $from } на { $to } и { form_becomes }.
chess_captured_and_promoted = { form_stem_first }ая пешка с { $from } берёт { form_victim } на { $to } и { form_becomes }.
chess_castled_kingside = { chess_side } делают короткую рокировку.
chess_castled_queenside = { chess_side } делают длинную рокировку.
chess_in_variation = Вариант: { $played }
chess_took_back = Ход { $san } взят назад.

## State

chess_to_move = Ход { form_stem }ых.
chess_check = Шах.
chess_checkmate = Мат.
chess_stalemate = Пат.
chess_offers_draw = { chess_side } предлагают ничью.
chess_offers_you_draw = { chess_side } предлагают ничью: примите её или сделайте ход, чтобы отказаться.
chess_gave_time = { chess_side } получают ещё 15 секунд.
chess_link_adds = Ссылка добавляет в вашу партию { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
chess_read_as = Язык обозначений фигур: { $language }.
chess_read_up_to_fault = То, что нельзя сыграть, сохранено как комментарий.

## Result

chess_wins = { chess_side } победили.
chess_wins_by_resignation = { chess_side } победили: соперник сдался.
chess_wins_on_time = { chess_side } победили по времени.
chess_draw = Ничья.
chess_draw_resigned = Ничья: { form_stem }ые сдались, но { form_stem_opponent }ые не могут поставить мат.
chess_draw_out_of_time = Ничья: у { form_stem }ых вышло время, но { form_stem_opponent }ые не могут поставить мат.
chess_draw_material = Ничья: обеим сторонам не хватает фигур для мата.
chess_draw_dead = Ничья: позиция мёртвая, никакие ходы не ведут к мату.
chess_draw_fivefold = Ничья: пятикратное повторение позиции.
chess_draw_seventy_five = Ничья по правилу 75 ходов.
chess_draw_threefold = Ничья: троекратное повторение позиции.
chess_draw_fifty = Ничья по правилу 50 ходов.
chess_draw_agreed = Ничья по соглашению.

## Arrows and circles

chess_brush = { $brush ->
        [red] Красный
        [yellow] Жёлтый
        [blue] Синий
       *[green] Зелёный
    }
chess_drew_circle = { chess_brush } кружок на { $square }.
chess_drew_arrow = { $brush ->
        [red] Красная
        [yellow] Жёлтая
        [blue] Синяя
       *[green] Зелёная
    } стрелка с { $from } на { $to }.
chess_shape_begun = Начало — { $square }. Выберите конец стрелки или снова { $square }, чтобы нарисовать кружок.

## Reading out

form_seconds = { $seconds } { $seconds ->
        [one] секунда
        [few] секунды
       *[many] секунд
    }
chess_time_left = У { form_stem }ых { $minutes ->
        [0] { form_seconds }
        [one] { $minutes } минута { form_seconds }
        [few] { $minutes } минуты { form_seconds }
       *[many] { $minutes } минут { form_seconds }
    }.
chess_pieces = { chess_side }: { $groups }.
chess_group = { $count ->
        [1] { form_piece }
       *[other] { form_pieces }
    } { $squares }
chess_no_piece = На { $square } нет фигуры.
form_piece_on = { form_piece_first } на { $from }
chess_must_wait = { form_piece_on } ждёт: сейчас ход { form_stem_opponent }ых.
chess_no_legal_move = { form_piece_on } не может никуда пойти.
chess_can_go = { form_piece_on } может пойти на { $squares }.
chess_can_castle = { form_stem_first }ый король на { $from } может рокироваться с ладьёй на { $rooks }.
chess_can_go_or_castle = { form_stem_first }ый король на { $from } может пойти на { $squares } либо рокироваться с ладьёй на { $rooks }.

## Beside the board

chess_clock_of = Часы { form_stem }ых
chess_give_time = +15 с
chess_give_time_to = +15 с { form_stem }ым
chess_captured_by = Взято { form_stem }ыми: { $pieces }
chess_count = { $count } { $count ->
        [one] { form_piece }
        [few] { form_piece_genitive }
       *[many] { $piece ->
            [rook] ладей
            [knight] коней
            [bishop] слонов
            [queen] ферзей
            [king] королей
           *[pawn] пешек
        }
    }

## Refused moves

chess_refused_turn = Ход { form_stem }ых: { $reason }.
chess_refused_unreadable = Это не ход: { $reason }.
chess_refused_ambiguous = Уточните ход: { $reason }.
chess_refused_illegal = Так ходить нельзя: { $reason }.
chess_refused_limit = Невозможно: { $reason }.
chess_why_unreadable = ходы пишутся так — Кf3, exd5, O-O или g1f3
chess_why_pass = пропускать ход не разрешается
chess_why_empty = на { $square } нет фигуры
chess_why_opponents = на { $square } стоит фигура соперника
chess_why_no_such = { $piece ->
        [rook] такой
        [pawn] такой
       *[king] такого
    } { form_piece_genitive } нет
chess_why_occupied = на { $square } стоит своя фигура
chess_why_unreachable = { form_piece } не может попасть на { $to }
chess_why_blocked = путь { form_piece_genitive } перекрыт на { $by }
chess_why_no_capture = пешке нечего брать на { $square }
chess_why_still_check = король останется под шахом с поля { $by }
chess_why_pinned = { form_piece } под связкой и закрывает короля от шаха с поля { $by }
chess_why_into_check = король попадёт под шах с поля { $by }
chess_why_no_right = право на рокировку в эту сторону потеряно
chess_why_castle_in_check = под шахом король не рокируется
chess_why_castle_blocked = рокировке мешает фигура на { $square }
chess_why_castle_attacked = король не может рокироваться, пока поле { $square } под боем
chess_why_needs_promotion = пешка должна превратиться в ферзя, ладью, слона или коня
chess_why_bad_promotion = превращается только пешка на последней горизонтали — в ферзя, ладью, слона или коня
chess_why_ambiguous = на { $to } могут пойти { form_pieces } с { $squares }, укажите нужную фигуру
chess_why_illegal = ход не по правилам
chess_why_too_long = полуходов в партии может быть не больше { $most }
chess_why_too_deep = глубина вариантов может быть не больше { $most }

## Illegal positions

chess_why_pawn_on_edge = пешка не может стоять на { $square }
chess_why_kings_touch = короли стоят вплотную
chess_why_en_passant = ни одна пешка не могла только что пройти через { $square }
chess_why_no_king = у { form_stem }ых нет короля
chess_why_kings = у { form_stem }ых больше одного короля
chess_why_pawns = у { form_stem }ых больше восьми пешек
chess_why_pieces = у { form_stem }ых больше фигур, чем могут дать превращения
chess_why_waiting_check = { form_stem }ые под шахом, но ход у соперника
chess_why_impossible_check = { form_stem }ые под шахом, который нельзя объявить ни одним ходом
chess_why_castling_right = у { form_stem }ых есть право на рокировку, но король или ладья не на месте
chess_why_ranks = на доске 8 горизонталей, а не { $ranks }
chess_why_rank_length = на горизонтали { $rank } не 8 полей
chess_why_letter = «{ $letter }» не обозначает фигуру
chess_why_turn = очередь хода обозначается буквой w или b
chess_why_castling_field = права на рокировку пишутся как KQkq или - и должны соответствовать ладьям
chess_why_en_passant_field = для взятия на проходе нужно указать поле или -
chess_why_counters = в конце должны стоять два целых числа

## Links

chess_link_fen = { form_link } в «fen» должна быть допустимая позиция FEN. Ошибка: { $reason }.
chess_link_move = { form_link } в «moves» должны быть допустимые ходы UCI. Ход № { $number }, «{ $text }», не подходит: { $reason }.
chess_link_solution = { form_link } в «solve» должны быть допустимые ходы. Ход № { $number }, «{ $text }», не подходит: { $reason }.
chess_link_exercise = { form_link } задача обрезана или в ней нет хода, который нужно найти. Попросите прислать ссылку целиком.
chess_link_too_long = { form_link } список «moves» слишком длинный — { $reason }.
chess_link_damaged = { form_link } параметр «game» обрезан, изменён или создан в более новой версии. Попросите прислать ссылку целиком.
chess_link_unmerged = { form_link } не удалось загрузить часть Caselle. Откройте её снова, когда будет сеть.
chess_link_id = { form_link } в «id» должно быть короткое имя из латинских букв, цифр, - и _.

## Other messages

chess960 = Шахматы-960
chess_reopened = Результат отменён.
chess_variation_promoted = Вариант повышен.
chess_variation_deleted = Вариант удалён.
chess_deleted = Удалены ходы, начиная с { $san }.
chess_undone = Отменено.
chess_already_over = Партия окончена: вернитесь назад, чтобы попробовать другие ходы.
chess_promoting = Выберите, во что превратить пешку. Escape или любое другое поле отменит ход.
chess_not_latest = Это прошлая позиция. Чтобы играть дальше, перейдите к последнему ходу.
chess_rubbed_out = Стёрто.
chess_pen_taken = Выберите два поля для стрелки или одно дважды для кружка.
chess_send_now = Теперь пошлите ссылку.
chess_claim_threefold = Можно потребовать ничью: троекратное повторение.
chess_claim_fifty = Можно потребовать ничью: правило 50 ходов.
chess_clock_waits = Часы пойдут после первого хода.
chess_clock_paused = Часы остановлены.
chess_starting_position = Начальная позиция.
chess_link_older = Эта ссылка устарела, ваша партия не изменилась.
chess_link_crosses = Ссылка разминулась с ходом и объединена с вашей партией.
chess_link_takes_back = В ссылке ход взят назад. В вашей партии он остаётся.
chess_link_own = Это ваша собственная ссылка.
chess_untimed = Партия теперь идёт без часов.
chess_link_departs = Ссылка расходится с вашей партией. Сохранены обе версии.
chess_no_move_yet = Ходов ещё не было.
chess_no_clock_here = Эта партия идёт без часов.
chess_link_departs_alert = Ссылка расходится с вашей партией. Сохранены обе версии: ваша — в разделе «Недавние игры».

## Squares, spoken

chess_square_empty = пусто
chess_square_check = под шахом
chess_square_target = можно пойти
chess_square_played = сюда сделан ход
chess_square_left = отсюда сделан ход

## Buttons and labels

chess_flip = Повернуть
chess_take_back = Вернуть ход
chess_previous = Назад
chess_next = Вперёд
chess_pen_off = Убрать маркер
chess_claim = Требую ничью
chess_accept = Принять ничью
chess_offer = Предложить ничью
chess_resign = Сдаться
chess_rematch = Реванш
chess_start_clock = Пуск часов
chess_send_link = Послать ссылку
chess_share_link = Поделиться ссылкой
chess_one_board = Вернуться за одну доску
chess_play_by_link = Играть по ссылке
chess_export = Экспорт PGN
chess_print = Печать бланка
chess_print_game = Печать партии
chess_picture = Скачать картинку
chess_set_up = Расставить позицию
chess_details = Игроки и турнир
chess_board = Шахматная доска
chess_promote_to = Превращение пешки
chess_increment = Добавление
chess_delay = Задержка
chess_result = Результат
chess_move = Ход
chess_go_to_start = В начало
chess_step_back = На ход назад
chess_step_forward = На ход вперёд
chess_go_to_end = В конец
chess_promote_variation = Повысить вариант
chess_delete_variation = Удалить вариант
chess_delete_from_here = Удалить отсюда
chess_add_to_collection = Добавить в сборник
chess_find_position = Найти эту позицию
chess_lessons_and_collections = Уроки и сборники
chess_notes = Заметки и стрелки
chess_position = Позиция
chess_comment = Комментарий
chess_pen = Маркер
chess_pen_none = Выключен
chess_rub_out = Стереть стрелки
chess_verdict = Оценка хода
chess_verdict_none = Нет
chess_verdict_good = ! хороший
chess_verdict_mistake = ? ошибка
chess_verdict_brilliant = !! блестящий
chess_verdict_blunder = ?? грубая ошибка
chess_verdict_interesting = !? интересный
chess_verdict_dubious = ?! сомнительный
chess_move_example = Кf3 или g1f3 и Enter
chess_earlier = Предыдущие ходы
chess_later = Следующие ходы
chess_score = Запись партии

## Exercises

chess_exercise = Задача
chess_guess = Угадай ход
chess_solution = Решение
chess_found = Угадано
chess_exercise_task = Найдите лучший ход.
chess_guess_task = Угадайте ход из партии.
chess_right = Верно!
chess_solved = Решено!
chess_try_again = Попробуйте ещё раз.
chess_guess_also_right = Тоже верно. В партии было:
chess_guess_missed = Нет. В партии было:
chess_guess_done = Конец: угадано { $found } из { $all }.
chess_hint_piece = Подсказка: { $piece } на { $from }.
chess_hint_move = Подсказка: { $played }
chess_solution_is = Решение: { $played }
