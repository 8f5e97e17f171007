form_cell = ряд { $row }, столбец { $column }
form_cell_first = Ряд { $row }, столбец { $column }
form_mines = { $mines } { $mines ->
        [one] мина
        [few] мины
       *[many] мин
    }
form_mines_accusative = { $mines } { $mines ->
        [one] мину
        [few] мины
       *[many] мин
    }
mines_place = { form_cell }
# “10 мин” alone would read as minutes.
mines_dimensions = { $size }, мин: { $mines }
mines_try_fewer = Попробовать { form_mines_accusative }
mines_try_other = Попробовать { $dimensions }

## After a click

mines_opened_one = { form_cell_first }: вокруг { form_mines }.
mines_opened = { form_cell_first }: { $cells ->
        [one] открыта { $cells } клетка
        [few] открыты { $cells } клетки
       *[many] открыто { $cells } клеток
    }.
mines_flagged = { form_cell_first }: флажок поставлен. Осталось мин: { $left }.
mines_unflagged = { form_cell_first }: флажок снят. Осталось мин: { $left }.
mines_questioned = { form_cell_first }: знак вопроса. Осталось мин: { $left }.
mines_unquestioned = { form_cell_first }: знак вопроса снят.
mines_protected = { form_cell_first }: здесь флажок. Снимите его, чтобы открыть клетку.
mines_unsatisfied = { form_cell_first }: вокруг { form_mines }, а флажков — { $flags }, поэтому ничего не открылось.
mines_nothing = { form_cell_first }: открывать нечего.
mines_won = Поле разминировано за { $time }!
mines_lost = Бум! { form_cell_first }: здесь была мина.

## Reading out

mines_around = { form_cell_first }: { $label }.
mines_around_row = { $side ->
        [above] Сверху
        [below] Снизу
       *[beside] По бокам
    }: { $cells };
mines_around_left = слева { $label }
mines_around_right = справа { $label }

## Hints

mines_hint_exists = Безопасный ход есть. Нажмите «Подсказка» ещё раз, чтобы узнать где.
mines_hint_where = Клетка с галочкой ({ form_cell }) безопасна.
mines_hint_wrong_flag = Флажок на ней стоит по ошибке.
mines_hint_again = Нажмите «Подсказка» ещё раз, чтобы узнать почему.
mines_hint_guess = Безопасного хода нет. Лучший ход наугад: { form_cell }. Вероятность мины — { $chance }.
mines_hint_not_safest = Есть клетка безопаснее, но с ней меньше шансов победить.
mines_hint_finished = Во всех закрытых клетках мины.
mines_reason_listed = Отмеченные мины объясняет список ниже.
mines_reason_below = Объяснение — ниже.
mines_forced = Пришлось угадывать: вероятность мины была { $chance }.
mines_none_safer = Клетки безопаснее не было.
mines_safest = Наименьший риск ({ $chance }) был здесь: { form_cell }.
mines_was_safe = Была безопасная клетка: { form_cell }.
mines_why_is = Почему клетка ({ form_cell }) безопасна
mines_why_was = Почему клетка ({ form_cell }) была безопасна
mines_why_mine = Почему в клетке ({ form_cell }) была мина
mines_proof_folded = Шаги, которые доказывают отмеченные мины
mines_provably = Это можно было доказать.

## Proofs

form_safe = Значит, клетка с галочкой безопасна.
form_clue = { $number } в клетке «{ $place }»
form_other = { $other } в клетке «{ $other_place }»
mines_proof_satisfied = У цифры { form_clue } { $number ->
        [0] нет мин по соседству
        [1] мина уже найдена
        [2] обе мины уже найдены
        [few] все { $number } мины уже найдены
       *[many] все { $number } мин уже найдены
    }. { form_safe }
mines_proof_crowded = Возле цифры { form_clue } всего { $number ->
        [1] одна закрытая клетка. Значит, в ней мина.
        [few] { $number } закрытые клетки. Значит, в них мины.
       *[many] { $number } закрытых клеток. Значит, в них мины.
    }
form_needs = Цифре { form_clue } не хватает { $more ->
        [yes] ещё { $needs }
       *[no] { $needs }
    } { $needs ->
        [one] мины
       *[many] мин
    }
mines_proof_inside = { form_needs }, а место есть только в клетках, общих с цифрой { form_other }.
mines_proof_overlap = { form_needs }. Возле цифры { form_other } поместится { $other_more ->
        [yes] ещё не больше
       *[no] не больше
    } { $allows } { $allows ->
        [one] мины
       *[many] мин
    }. Значит, { $own ->
        [1] в клетке, соседней лишь с первой цифрой, — мина.
       *[other] в клетках, соседних лишь с первой цифрой, — мины.
    }
mines_proof_shared = Все недостающие мины цифры { form_other } лежат в общих клетках. { form_safe }
form_clues = { $clues ->
        [1] отмеченной цифры
        [one] { $clues } отмеченной цифры
       *[many] { $clues } отмеченных цифр
    }{ $places }
form_clues_fail = { $clues ->
        [1] отмеченная цифра{ $places }
       *[other] хотя бы одна из { form_clues }
    } окажется неверной
mines_proof_link = { $link ->
        [satisfied] у цифры { form_clue } есть все мины, а прочие её клетки пусты
        [crowded] цифре { form_clue } нужны мины во всех прочих её клетках
        [excess] у цифры { form_clue } слишком много мин
       *[shortage] цифре { form_clue } не хватает клеток
    }
mines_proof_clues_fail = { form_clues_fail }
mines_proof_clues = Допустим, под галочкой мина. Тогда { $failure }. { form_safe }
mines_proof_clues_mine = Допустим, клетка ({ form_cell }) безопасна. Тогда { $failure }. Значит, в той клетке мина.
mines_proof_counter = { $unflagged ->
        [0] На счётчике { $counter }.
       *[other] На счётчике { $counter }, а отмеченных мин без флажка — { $unflagged }.
    }
mines_proof_marked = Всего мин: { $total }. Доказано и отмечено: { $marked }.
mines_proof_total_mine = Осталось найти мин: { $left }. Будь клетка ({ form_cell }) безопасной, счёт бы не сошёлся. Значит, в ней мина.
mines_proof_all_found = Всего на поле { form_mines }, и по цифрам видно, где именно. { form_safe }
mines_proof_last_mine = Осталось найти всего 1 мину, и она должна касаться { form_clues }. Мина под галочкой для этого не подходит. { form_safe }
mines_proof_total = Осталось найти { $left } { $left ->
        [one] мину
        [few] мины
       *[many] мин
    }. Допустим, одна из них под галочкой. Тогда, как ни расставить ровно { $left }, { form_clues_fail }. { form_safe }

## Links and files

mines_link_board = { form_link } в «board» должно быть поле MBF в hex. { $cause }
mines_link_start = { form_link } в «start» должны быть x,y, где x от 0 до { $last_x }, а y от 0 до { $last_y }.
mines_link_start_on_mine = { form_link } в «start» должна быть клетка без мины.
mines_link_clues = { form_link } в «clues» должно быть до 255 рядов равной длины, разделённых /, в каждом до 255 знаков 0–8, H и F.
mines_link_b = { form_link } в «b» должно быть 1, 2, 3 или ширина и высота от 1 до 255.
mines_link_m = { form_link } в «m» должны быть знаки 0–9 и a–v, все мины на поле и хотя бы одна клетка без мины.
mines_import_size = Размер { $size } не подходит: каждая сторона должна быть от 1 до 255.
form_amount = { $found } { $unit ->
        [bytes] { $found ->
            [few] байта
           *[many] байт
        }
        [digits] { $found ->
            [one] hex-цифра
            [few] hex-цифры
           *[many] hex-цифр
        }
       *[rows] { $found ->
            [one] ряд
            [few] ряда
           *[many] рядов
        }
    }
mines_import_short = Данные обрезаны: в них { form_amount }, а нужно { $expected }.
mines_import_long = Данных слишком много: в них { form_amount }, а нужно { $expected }.
mines_import_character = Строка { $line }, столбец { $column }: знака «{ $found }» здесь быть не должно.
mines_import_row = Строка { $line }: в ней { $found } { $found ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а ширина поля — { $expected }.
mines_import_mine_off = Мина (x { $x }, y { $y }) лежит за краем поля.
mines_import_mine_twice = Мина (x { $x }, y { $y }) указана дважды.
mines_import_start_off = Начальная клетка (x { $x }, y { $y }) лежит за краем поля.
mines_import_start_mine = В начальной клетке (x { $x }, y { $y }) мина.
mines_import_clue = У цифры (x { $x }, y { $y }) слишком мало закрытых соседних клеток: мины не расставить.
mines_import_crowded = Нельзя разместить { form_mines_accusative } в { $hidden } { $hidden ->
        [one] закрытой клетке
       *[many] закрытых клетках
    }.
mines_import_empty = Данных нет.
mines_import_unknown = Это не поле MBF, не ID игры Тэтхема, не позиция .mine, не запись игры и не ссылка на поле.
mines_import_large = Файл слишком велик для любого поля: предел — 4 МБ.
mines_import_all_mines = Во всех клетках мины.
mines_import_tatham = Для ID с # или r нужен генератор самого Тэтхема. Сделайте первый ход в его игре, затем скопируйте ID.
mines_import_unsatisfiable = К этим цифрам и такому числу мин не подходит ни одна расстановка.

## Message line

mines_impossible = К этим цифрам не подходит ни одна расстановка мин.
mines_too_hard = Позиция слишком запутанна для точного расчёта, а приблизительных оценок Caselle не даёт.
mines_custom = Своё поле
mines_custom_no_guess = Своё поле, без угадывания
mines_paused = Пауза. Поле скрыто, пока вы не продолжите.
mines_generating = Ищем поле, где не нужно угадывать…
mines_no_record_second_try = Повторная попытка в рекорды не идёт.
mines_no_record_assisted = Была помощь, поэтому игра в рекорды не идёт.
mines_no_record_shared = Поле прислали с открытым началом, поэтому игра в рекорды не идёт.
mines_no_record_set = Мины были расставлены заранее, поэтому игра в рекорды не идёт.
mines_no_record_imported = Импортированная запись в рекорды не идёт.
mines_unfinished = Эта запись обрывается до конца игры.
mines_thinking = Думаем…
mines_ready_analysis = Позиция для анализа: попробуйте кнопки «Шансы» и «Подсказка».
mines_ready_open = Начало открыто. Время пойдёт с вашего первого хода.
mines_ready_area = Откройте любую клетку. Первая всегда открывает область.
mines_ready_safe = Откройте любую клетку. Первая всегда безопасна.
mines_ready_fixed = Откройте любую клетку. Мины уже расставлены, так что опасна даже первая.
mines_odds_shown = В каждой закрытой клетке — точная вероятность мины в процентах. Флажки не учитываются.
mines_odds_hidden = Шансы скрыты.
mines_practice_off = Тренировка выключена.
mines_practice_soon = Тренировка: после первого хода мины будут показаны красным.
mines_practice_on = Тренировка: мины показаны красным, игра в рекорды не идёт.
mines_resumed = Продолжайте с того же места.
mines_only_analysis = Мины в этой позиции неизвестны, поэтому открыть ничего нельзя. Попробуйте кнопки «Шансы» и «Подсказка».
mines_first_is_safe = Первый ход безопасен в любой клетке.
mines_exported = В файле видны мины, поэтому игра не пойдёт в рекорды.
mines_undone = Последний ход отменён. Теперь игра не пойдёт в рекорды.
mines_retried = То же поле ещё раз. Повторная попытка в рекорды не идёт.
mines_not_found = С таким числом мин не нашлось поля, где не нужно угадывать.
mines_grade_not_found = С таким размером и числом мин не нашлось поля, где нужна именно такая логика.
mines_cancelled = Поиск отменён. Откройте клетку, чтобы попробовать снова.

## Cells, spoken

mines_cell_hidden = закрыто
mines_cell_question = { mines_cell_hidden }, знак вопроса
mines_cell_blank = пусто
mines_cell_flag = флажок
mines_cell_wrong_flag = неверный флажок
mines_cell_mine = мина
mines_cell_flagged_mine = мина с флажком
mines_cell_exploded = взорванная мина
mines_mark_safe = безопасно
mines_mark_guess = лучший ход наугад
mines_mark_proved = точно мина
mines_mark_possible = здесь может быть мина
mines_mark_picked = разбираемый ход
mines_mark_last = последний ход
mines_mark_clue = отмеченная цифра
mines_mark_lettered = цифра с буквой { $letter }

## Buttons and labels

mines_field = Минное поле
mines_laying = Расставляем мины
mines_choose_level = Выбрать другой уровень
mines_new = Новая
mines_odds = Шансы
mines_flag = Флажок
mines_retry = Заново
mines_replay = Повтор
mines_practice = Тренировка
mines_lessons = Уроки
mines_export = Экспорт MBF
mines_counter = Мины
mines_assisted = Была помощь
mines_second_try = Повторная попытка
mines_export_replay = Экспорт RAWVF
mines_review = Разбор
