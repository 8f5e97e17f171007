### The names of boards, and a saved game's line.

## Maze

maze_classic = Klasik labirent
maze_daily = Günlük labirent
maze_figure = { $figure ->
        [heart] Kalp
        [star] Yıldız
        [fish] Balık
        [cat] Kedi
        [rocket] Roket
        [tree] Ağaç
        [house] Ev
        [car] Araba
        [boat] Yelkenli
        [butterfly] Kelebek
        [moon] Ay
        [duck] Ördek
        [word] Sözcük
        [picture] Resim
        [painted] Boya
       *[box] Kutu
    }
maze_in_figure = { $figure } · { $kind }
maze_imported = İçe aktarılan labirent, { $size }
maze_level = { $level ->
        [easy] Kolay
        [medium] Orta
        [hard] Zor
        [expert] Uzman
       *[huge] Dev
    }
form_level_before_noun = { $level ->
        [easy] Kolay
        [medium] Orta seviye
        [hard] Zor
        [expert] Uzman seviye
       *[huge] Dev
    }
maze_of_level = { form_level_before_noun } { $shape ->
        [hex] altıgen labirent
        [triangle] üçgen labirent
        [circle] daire labirent
       *[square] labirent
    }
maze_of_size = { $shape ->
        [hex] Altıgen labirent
        [triangle] Üçgen labirent
       *[square] Labirent
    }, { $size }
maze_of_rings = Daire labirent, { $rings } halka
maze_title = { $state ->
        [won] { $name }, { $steps } adımda çözüldü
        [late] { $name }, { $steps } adımdan sonra süre doldu
       *[underway] { $name }, { $steps } adım
    }

## Chess

chess_side = { $side ->
        [white] Beyaz
       *[black] Siyah
    }
chess_title_underway = { $white } – { $black }, { $number }. hamle
chess_title_finished = { $white } – { $black }, { $score }

## Minesweeper

mines_daily = Günlük bulmaca
mines_analysis = Analiz
mines_set_board = Hazır tarla, { $size }
mines_imported_replay = Kayıt, { $size }
mines_level = { $level ->
        [beginner] Başlangıç
        [intermediate] Orta
        [expert] Uzman
       *[classic] Klasik
    }
mines_with_logic = { $name } ({ $logic ->
        [basic] temel mantık
        [patterns] kalıplar
        [deep] derin mantık
       *[noguess] tahminsiz
    })
mines_title = { $state ->
        [won] { $name }, temizlendi
        [lost] { $name }, kaybedildi
       *[underway] { $name }, { $mines } mayın kaldı
    }
