collection = Сборник
collection_all = Все сборники
collection_unnamed = Без названия
collection_count = { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
collection_linked = { collection_count } из ссылки. Нажмите «Сохранить», чтобы получить свою копию.
collection_found = Найдено: { $found } из { $count }
collection_empty = Партий пока нет. Добавьте их здесь или через меню «Ещё» у доски.
collection_with_position = Только партии с этой позицией.
collection_show_all = Показать все
collection_game = Партия
collection_text_only = Сохранена как текст: открыть нельзя
collection_add_games = Добавить партии
collection_practise = Решать
collection_print = Печать диаграмм
collection_only_first = Взяты только первые { $most } из { $found }. Другие можно выбрать поиском.
collection_left_out = Пропущено позиций без ходов: { $count }
collection_go_on = Продолжить
collection_nothing_to_use = Здесь нет подходящих партий.
collection_share = Поделиться ссылкой
collection_share_about = В ссылке — весь сборник с заметками.
collection_share_practise = Открывать как задачи
collection_keep = Сохранить
collection_working = Идёт работа

collection_row_menu = Изменить: { $title }
collection_name = Название
collection_rename = Переименовать
collection_renamed = Название изменено.
collection_number = Номер в списке
collection_reorder = Поставить
collection_reordered = { $title } — теперь под номером { $place }.
collection_up = Выше
collection_down = Ниже
collection_other = Другой сборник
collection_move = Перенести
collection_moved = { $title } — теперь в сборнике «{ $name }».
collection_deleted = Удалено: { $title }
collection_undone = Изменение отменено.
collection_delete = Удалить сборник
collection_in_bin = Этот сборник в корзине.
collection_bin = Корзина
collection_bin_empty = Корзина пуста.
collection_restore = Восстановить
collection_restored = Сборник восстановлен.

collection_new = Новый сборник
collection_new_hint = Можно начать с пустого или взять партии из PGN.
collection_new_name = Заголовок нового сборника
collection_keep_file = Сохранить как сборник
collection_create = Создать
collection_file_hint = PGN с одной или несколькими партиями или позиции FEN. Они добавятся в конец.
collection_added = Добавлено партий: { $count }.
collection_cut = С ошибкой: { $count }. Такие партии сохранены до ошибки, а остальное стало комментарием.
collection_unread = Нельзя открыть: { $count }. Такие партии сохранены как текст для экспорта.
collection_faults_at = Где в файле: № { $numbers }
collection_add_title = Добавить в сборник
collection_part = Что добавить
collection_whole_game = Всю партию
collection_this_position = Эту позицию с продолжением
collection_bare_position = Только эту позицию, без ходов
collection_add = Добавить
collection_added_to = Копия теперь в сборнике «{ $name }». Откройте её там, чтобы новые заметки попадали в неё.
collection_stay = Остаться здесь
collection_open_there = Открыть там

collection_previous = Предыдущая партия
collection_next = Следующая партия
collection_left = Уже не в своём сборнике
collection_find_title = Партии с этой позицией
collection_not_found = Нет партии с этой позицией и той же очередью хода.
collection_none = У вас пока нет сборников.

collection_cancelled = Отменено. Ничего не добавлено.
collection_too_late = Отменять было поздно: партии уже добавлены.
collection_full = Хранилище заполнено, поэтому ничего не изменилось. Освободите место и повторите.
collection_blocked = Браузер блокирует хранилище, а оно нужно для сборников.
collection_gone = Такого сборника или партии в этом браузере нет. Возможно, их удалили.
collection_damaged = Сборник повреждён и оставлен без изменений. Он войдёт в файл «Экспортировать всё».
collection_newer = Сборник создан в более новой версии Caselle и оставлен без изменений.
collection_too_large = Ничего не добавлено: предел для сборника — { $most } партий и { $megabytes } МБ.
collection_no_other = В эту сторону нет партий, которые можно открыть.
collection_bad_position = Параметр «position» в ссылке не годится: { $reason }.
collection_link_damaged = Ссылка не открыта: параметр «games» обрезан, изменён или создан в более новой версии. Попросите прислать ссылку целиком.
collection_link_too_large = Сборник не помещается в ссылку: предел — { $most } знаков. Экспортируйте его в PGN и отправьте файл.

backup_collections = { $count } { $count ->
        [one] сборник
        [few] сборника
       *[many] сборников
    }
