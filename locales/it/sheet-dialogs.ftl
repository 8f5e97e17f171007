sheet_paper = { $paper ->
        [letter] Lettera USA
       *[a4] A4
    }
sheet_pages = { $pages ->
        [one] { $pages } pagina
       *[other] { $pages } pagine
    }
sheet_per_page = Per pagina
sheet_paper_label = Carta
sheet_title_label = Titolo
sheet_answers = Soluzioni
sheet_page = Pagina con { $caption }
sheet_answer_key = Soluzioni
sheet_name = Nome
