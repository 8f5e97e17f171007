### Printed sheets of any game.

sheet_paper = { $paper ->
        [letter] Letter
       *[a4] A4
    }
sheet_pages = { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }
sheet_per_page = Per page
sheet_paper_label = Paper
sheet_title_label = Title
sheet_answers = Answer keys
# $caption is that of the first thing on the page.
sheet_page = Page with { $caption }
sheet_answer_key = Answer key
# Before the line on which a child writes their name.
sheet_name = Name
