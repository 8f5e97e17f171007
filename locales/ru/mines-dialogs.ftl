mines_records_no_guess = { $dimensions }, без угадывания
mines_import_hint = Поле MBF (файл или его байты в hex), ID игры из Mines Саймона Тэтхема или позиция .mine для анализа.
mines_share_start = Ссылка откроет это же поле с тем же началом.
mines_share_seed = Ссылка даст это же поле каждому, кто начнёт с той же клетки.
mines_share_board = Ссылка откроет это же поле.
mines_setting_chords = Нажатие на цифру открывает соседние клетки
mines_setting_questions = Знаки вопроса
mines_setting_vibrate = Вибрация при долгом нажатии
mines_mode_no_guess = Без угадывания: хватит одной логики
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
