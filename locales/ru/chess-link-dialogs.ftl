chess_seat = { $side ->
        [white] Вы играете белыми.
       *[black] Вы играете чёрными.
    }
chess_seat_open = Кто сделает первый ход, тот и играет этим цветом.
chess_leave_as_is = Оставить как есть
chess_for_them_title = Сделать ход за соперника?
chess_for_them_about = Сейчас очередь соперника, и его ход придёт по ссылке.
chess_for_them = Сходить за него
chess_undo_theirs_title = Отменить то, что сделал соперник?
chess_undo_theirs_about = Последний ход сделал соперник, и в его партии он останется.
chess_undo_result_about = Результат касается и соперника, и в его партии он останется.
chess_undo_theirs = Всё равно отменить
