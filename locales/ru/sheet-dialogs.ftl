sheet_paper = { $paper ->
        [letter] Letter
       *[a4] A4
    }
sheet_pages = { $pages } { $pages ->
        [one] страница
        [few] страницы
       *[many] страниц
    }
sheet_per_page = На странице
sheet_paper_label = Бумага
sheet_title_label = Заголовок
sheet_answers = Ответы
sheet_page = Страница: { $caption }
sheet_answer_key = Ответы
sheet_name = Имя
