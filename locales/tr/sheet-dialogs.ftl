sheet_paper = { $paper ->
        [letter] Letter
       *[a4] A4
    }
sheet_pages = { $pages } sayfa
sheet_per_page = Sayfa başına
sheet_paper_label = Kâğıt
sheet_title_label = Başlık
sheet_answers = Cevap anahtarları
sheet_page = { $caption } içeren sayfa
sheet_answer_key = Cevap anahtarı
sheet_name = Ad soyad
