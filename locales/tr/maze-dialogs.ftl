### The maze's dialogs and worksheets.

## New maze and Print

maze_shape = { $shape ->
        [hex] Altıgen
        [triangle] Üçgen
        [circle] Daire
       *[square] Kare
    }
maze_algorithm_choice = { $algorithm ->
        [hunt-and-kill] Ara ve yakala
        [kruskal] Kruskal
        [prim] Prim
        [wilson] Wilson
        [eller] Eller
        [sidewinder] Sidewinder
        [binary-tree] İkili ağaç
        [division] Bölme
       *[backtracker] Geri izleme
    }
maze_choose_another = “{ $field }” için başka bir seçim yap.
maze_too_few = Bu türden yalnızca { $found } farklı labirent bulundu. Daha az sayıda veya daha büyük labirentler yazdır.

## On a worksheet

sheet_title = Labirentler
sheet_maze = Labirent { $number }
sheet_answer = Cevap { $number }
sheet_key = Anahtar
sheet_door = Kilitli kapı. Her kapıdan geçmeden önce bir anahtar al.

## The names of levels in Records

maze_records_classic = Klasik
maze_records_squares = Kare labirent, { $size }
maze_records_custom = { $kind }, { $algorithm ->
        [hunt-and-kill] ara ve yakala
        [kruskal] Kruskal algoritması
        [prim] Prim algoritması
        [wilson] Wilson algoritması
        [eller] Eller algoritması
        [sidewinder] sidewinder
        [binary-tree] ikili ağaç
        [division] özyinelemeli bölme
       *[backtracker] geri izleme
    }
maze_records_with = { $kind }, { $extras } ile
maze_with_loops = { $percent } döngü
maze_with_keys = { $keys } anahtar
maze_with_fog = sis
maze_with_time_limit = süre sınırı

## Import

maze_import_size = Bu labirent { $size } hücre boyutunda. En az 2×2, en çok { $largest } olabilir.
maze_import_at = Çizim { $line }. satır, { $column }. sütunda okunamıyor: { $flaw }.
maze_flaw_unexpected = burada “{ $letter }” olmamalı
maze_flaw_goals = en çok { $most } çıkış olabilir

## Help

maze_help_arrows_or = Ok tuşları veya { $keys }
maze_help_or_backspace = { $key } veya Geri silme

## Other texts and labels

maze_import_hint = Metin olarak bir kare labirent: +--+ ve | ile, köşeleri o harfi olan micromouse biçiminde veya # bloklarıyla çizilmiş olabilir. S girişi, G çıkışı gösterir.
maze_import_none = Labirent bulunamadı. Labirent +--+, o---o veya # ile çizilmiş olmalı.
maze_flaw_short = bu satır diğerlerinden kısa
maze_flaw_long = bu satır diğerlerinden uzun
maze_flaw_post = bir köşe işareti (+ veya o) eksik
maze_flaw_wall = bu duvar yarım çizilmiş
maze_flaw_bottom = bu satırın altında olması gereken alt duvar eksik
maze_flaw_gap = dış duvarda fazladan bir açıklık var; onu kapat ya da girişi S, çıkışı G ile işaretle
maze_flaw_start = giriş zaten işaretlenmiş
maze_flaw_same = giriş ile çıkış aynı hücrede
maze_copy_solved = Çözümlü kopya yardım sayılır; bu yüzden bu labirentte rekor kıramazsın.
maze_copy_clear = Kopyada sis olmaz, bu da yardım sayılır; bu yüzden bu labirentte rekor kıramazsın.
maze_with_solution = Çözümüyle birlikte
maze_writing = Dosya hazırlanıyor
maze_format = Biçim
maze_format_svg = SVG resmi
maze_format_png = PNG resmi
maze_format_plus = +--+ ile çizilmiş metin
maze_format_micromouse = Micromouse metni
maze_format_blocks = # bloklarıyla çizilmiş metin
maze_rings = Halka sayısı
maze_algorithm = Algoritma
maze_loops = Döngü (%)
maze_seed = Tohum
maze_fog = Sis
maze_time_limit = Süre sınırı
maze_count = Labirent sayısı
maze_lines = Çizgi (mm)
maze_own = Oynadığın labirent
maze_shape_label = Şekil
maze_own_level = Özel

## Help: headings, then each input and what it does

maze_help_about = Taşını girişten çıkışa götür. Bıraktığın iz sarıdır; geri döndüğün yerlerde kesik kesik görünür. Asma kilitle gösterilen kapılar, anahtarını aldığında açılır. Anahtar, kapıdan önceki bir yerdedir.
maze_help_records = İpucu alırsan, çözüme bakarsan veya oluşturulmuş bir labirenti ikinci kez denersen rekor sayılmaz. Çözümü yazdırmak veya indirmek de buna dâhildir. Günlük labirent, yardım alsan da almasan da serini uzatır. Süre ilk adımınla başlar; bir pencere açılınca sonraki adımına kadar durur.
maze_help_squares = Kare ve üçgen labirentlerde
maze_help_hexagons = Altıgen labirentlerde
maze_help_circles = Daire labirentlerde
maze_help_other = Diğer tuşlar
maze_help_pointer = Fare ve dokunma
maze_help_step = Yukarı, sola, aşağı veya sağa adım at
maze_help_step_up = Sol yukarı, yukarı veya sağ yukarı adım at
maze_help_step_down = Sol aşağı, aşağı veya sağ aşağı adım at
maze_help_slant = O yöne adım at; sol ve sağ, hangi çapraz yol açıksa oraya götürür
maze_help_passage = Ekranda o yöne bakan geçide gir
maze_help_fork = Yol ayrımında sol yukarı, sağ yukarı, sol aşağı veya sağ aşağı adım at
maze_help_pad = Sayısal tuş takımı
maze_help_pad_does = İstediğin yöne adım at
maze_help_shift = Shift ile bir adım
maze_help_shift_does = Sonraki kavşağa kadar koş; “Ayarlar” bölümünden hep koşmayı seçebilirsin
maze_help_undo = Bir adımı veya başa dönmeyi geri al
maze_help_locate = Kendi yerini ve çıkışın yerini öğren
maze_help_another = Aynı türden başka bir labirent
maze_help_drag = Taşını sürükle
maze_help_drag_does = Koridor boyunca ilerle
maze_help_tap = Komşu hücreye dokun veya kaydır
maze_help_tap_does = Adım at
maze_help_pan = Başka bir yerden sürükle
maze_help_pan_does = Büyük bir labirentte etrafa bak
maze_help_pinch = İki parmak veya fare tekerleği

## Share, Print and Settings

maze_share = Bu bağlantı aynı labirenti en baştan açar.
maze_setting_run = Sonraki kavşağa kadar koş
maze_print = Çalışma kâğıdı yazdır
maze_making_sheets = Labirentler oluşturuluyor
maze_reprint = Bu seti yeniden yazdırma bağlantısı

## The result card, and the pictures of the grids

maze_result_won = Hazine senin!
maze_result_late = Süre doldu
maze_shared_won = { $steps } adımda çözüldü. Süre: { $time }.
maze_grid = Izgara
