## The dialogs

chess_paper_sheets = Лист с диаграммами
chess_paper_first = С диаграммы
chess_paper_last = По диаграмму
chess_paper_codes = QR-коды, открывающие задачи
chess_paper_most = Всего диаграмм: { $total }. За один раз печатается не больше { $most }.
chess_paper_nothing = Нет позиций для печати.
chess_paper_drawing = Рисуем диаграммы
chess_paper_no_codes = Без QR-кода, потому что решение слишком длинное для кода такого размера: { $numbers }. Чем меньше диаграмм на странице, тем крупнее коды.
chess_paper_plain_codes = В QR-код помещается только главный вариант, без комментариев и других верных ходов: { $numbers }.
chess_paper_most_figures = Печатаются только первые { $most } диаграмм.
chess_paper_plain = Чёрно-белая
chess_paper_download = Скачать { $format }
chess_paper_no_png = Браузер не смог создать PNG. Скачайте SVG.

## On the paper

chess_paper_title = Шахматные задачи
chess_paper_diagram = Диаграмма { $number }
chess_paper_turn = { $side ->
        [white] Ход белых
       *[black] Ход чёрных
    }
chess_paper_round = Тур { $round }
chess_paper_annotator = Комментарии: { $name }
