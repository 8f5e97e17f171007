### The maze's dialogs and worksheets.

## New maze and Print

maze_shape = { $shape ->
        [hex] Altıgen
        [triangle] Üçgen
        [circle] Daire
       *[square] Kare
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

maze_import_hint = Bir labirent bağlantısı ya da metin olarak bir kare labirent: +--+, kutu çizgileri veya alt çizgi gibi çizgilerle, ya da # veya 1 gibi tek bir işaretten bloklarla. S girişi, G çıkışı gösterir.
maze_import_none = Labirent bulunamadı. Bir bağlantı ya da +--+ gibi çizgilerle veya # gibi bloklarla bir çizim gerekir.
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

maze_outline = Figür
maze_word = Sözcük ya da ad
maze_weave = Geçitler (üstten ve alttan): { $weave }
maze_with_weave = { $weave } düzeyinde geçit
maze_too_fine = Bu figür, bu boyut için fazla ince. En az { $size } gerekir.
maze_use_size = { $size } kullan
maze_picture_choose = Resim seç
maze_picture_hint = Düz zemin üzerinde belirgin bir figür en iyi sonucu verir. Resim bu cihazda kalır; bağlantıda yalnızca silueti bulunur.
maze_picture_missing = Önce bir resim seç.
maze_picture_unreadable = Bu dosya bozuk ya da tarayıcının okuyabildiği bir resim değil. PNG veya JPEG dene.
maze_picture_too_large = Bu resim çok büyük: { $size } piksel. Sınır { $most } milyon.
maze_picture_blank = Bu resimde zeminden ayrılan bir figür yok.
maze_pad = Boyanacak kareler
maze_pad_hint = Boyamak için sürükle; silmek için boyalı bir kareden başla. Klavyede oklar gezdirir, Boşluk boyar, Shift ile ok çizgiyi sürdürür.
maze_pad_clear = Temizle
maze_pad_blank = Önce en az iki kare boya.
maze_pad_painted = { $place }: boyalı
maze_pad_empty = { $place }: boş
maze_help_crossings = Geçitli labirentte tek adım, köprünün üstünden ya da altından dümdüz karşıya geçirir. Orada dönemezsin.
maze_text_drops_keys = Metin, anahtarları ve kapıları gösteremez; dosyada yalnızca duvarlar olur. Resim ya da bağlantı onları korur.

maze_book = Giderek zorlaşan kitap
maze_book_difficulty = Kitabın sonundaki zorluk
maze_codes = Oynatan karekodlar
maze_new_set = Yeni set
maze_prints_own = Oynanan labirent yazdırılır: { $kind }.
maze_prints_own_first = { $count } labirent yazdırılır; ilki oynanan labirenttir: { $kind }.
maze_prints_others = { $count } başka labirent yazdırılır: { $kind }.
maze_too_large_for_paper = Bu düzeyde figür kâğıt için fazla büyük. Daha kolay bir düzey ya da daha kısa bir sözcük seç.
maze_prints_too_large = Oynanan labirent kâğıt için fazla büyük.
maze_prints_book = Kolaydan zora { $count } labirentlik bir kitap yazdırılır. İstediğin kadar ızgara ve figür seçebilirsin.
maze_caution_keys = Anahtarlar ve kapılar görülemeyecek kadar küçük çıkar.
maze_caution_narrow = Koridorlar kalem için fazla dar çıkar.
maze_advice_fewer = Sayfaya daha az labirent koy ya da daha kolay bir düzey seç.
maze_advice_easier = Daha kolay bir düzey seç.
maze_caution_codes = Bağlantısı bu boyutta okunamayacak kadar uzun olduğu için karekodsuz kalan labirent sayısı: { $count }.
sheet_cover = Kapak
sheet_contents = Kolaydan zora { $count } labirent
