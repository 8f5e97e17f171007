### Chess's dialogs and scoresheet.

## New game

chess_minutes = { $minutes } dk
chess_minutes_and_bonus = { $minutes } dk + { $seconds } sn
chess_minutes_of = { form_side_of } süresi (dk)
chess_bad_minutes = “{ $field }” değeri “5”, “2,5” veya “0:30” gibi yazılmalı ve en çok { $most } olmalı.

## Resigning, and setting up a position

chess_resigns = { chess_side } terk ediyor
chess_castling_right = { chess_side } { $castling }
chess_editor_illegal = Kurallara aykırı: { $reason }.

## Import

chess_import_hint = Bir veya daha çok oyun içeren PGN, FEN biçiminde bir konum ya da bir oyunun bağlantısı. İstersen dosyayı sayfaya sürükleyip bırak.
chess_games = { $games } oyun
chess_game_number = { $number }. oyun
chess_readings = Bu hamleler birden fazla dilin taş harfleriyle kurallara uyuyor. Dosyada hangisinin kullanıldığını seç.
chess_reading = { $language }: { $played }
chess_game_error = { $game }. oyun: { $reason }.
chess_why_move = { form_colour_of } { $number }. hamlesi “{ $text }” oynanamıyor: { $reason }
chess_why_variant = “{ $name }” oyun türü desteklenmiyor; yalnızca standart satranç ve Satranç960 oynanabilir
chess_why_fen = FEN kullanılamıyor: { $reason }
chess_why_too_much_text = bir oyunda en çok { $megabytes } MB metin olabilir
chess_why_unclosed = bir yorumun sonundaki { "}" } işareti eksik
chess_why_variation = bir varyantın kapanış parantezi eksik veya öncesinde hamle yok
chess_open_up_to_fault = Oraya kadar aç
chess_too_many_games = Bu dosyada çok fazla oyun var: sınır { $most } oyun.
chess_not_text = Bu bir metin dosyası değil. Arşivse önce aç, veri tabanıysa PGN olarak dışa aktar.
chess_if_text = Yine de metinse kodlaması bilinmiyor ya da bozuk. UTF-8 olarak kaydet.
chess_if_misread = Dosyada orada başka harfler varsa kodlaması yanlış tahmin edildi. Dosyayı UTF-8 olarak kaydet.
chess_no_game = Oyun bulunamadı: metin PGN veya FEN biçiminde değil.

## Settings

chess_notation = Hamle listesindeki taş harfleri
chess_notation_local = Türkçe ({ $letters })
chess_notation_english = İngilizce ({ $letters })
chess_notation_figurines = Taş simgeleri ({ $letters })

## Other texts and labels

chess_resign_title = Oyun terk edilsin mi?
chess_draw_title = Beraberlik teklif edildi
chess_resign_about = Terk edince oyun biter.
chess_agree = Beraberliği kabul et
chess_draw_about = Oyun ancak iki oyuncu da kabul ederse berabere biter.
chess_play_on = Oyuna devam et
chess_save = Kaydet
chess_event = Turnuva
chess_site = Yer
chess_round = Tur
chess_result_none = Bitmedi
chess_editor_turn = Hamle sırası
chess_editor_en_passant = Geçerken alma dikeyi
chess_editor_no_file = Yok
chess_editor_clear = Temizle
chess_editor_reset = Baştan diz
chess_editor_play = Buradan oyna
chess_editor_legal = Kurallara uygun. Bir taş seç, sonra koyacağın kareleri seç; kaldırmak için taşı tahtanın dışına sürükle.
chess_editor_board = Düzenlenecek konum
chess_editor_text = Metin olarak
chess_scoresheet = Notasyon kâğıdı
chess_sheet_start = Başlangıç
chess_sheet_signatures = İmzalar
chess_sheet_number = No.
chess_share_study = Bu bağlantı, notlarıyla birlikte oyunun tamamını içerir.
chess_share_play = Bu bağlantıyı rakibine gönder; o da sana kendi bağlantısıyla cevap versin. Bağlantı oyunun tamamını içerir, yani rakibin yorumları ve okları da görür.
chess_clock = Saat
chess_no_clock = Saatsiz
chess_clock_custom = Özel
chess_bonus = Hamle başına saniye
chess_timing = Sayma biçimi
chess_simple_delay = Basit gecikme
chess_bronstein = Bronstein gecikmesi
chess_start_from = Başlangıç konumu
chess_start_standard = Standart
chess_start_on_board = Tahtadaki konum
chess960_number = Numara (rastgele için boş bırak)
chess960_the_number = Numara
chess_setting_targets = Gidilebilecek kareleri göster
chess_seating = Oturma düzeni
chess_seating_fixed = Sabit
chess_seating_turning = Sırası gelene dönsün
chess_seating_facing = Karşılıklı
chess_more_errors = Diğerleri listede işaretli.
chess_no_match = Bu sözcüklerin hepsini içeren bir oyun yok.
chess_games_label = Oyunlar

## Help: headings, then each input and what it does

chess_help_about = İki kişi aynı tahtada oynar. Önce taşa, sonra gideceği kareye tıkla veya dokun; istersen taşı sürükle. Rok yapmak için şahı iki kare yana veya kalesinin üzerine götür. Saati, adları, oturma düzenini ve Satranç960 seçeneğini “Yeni oyun” penceresinde ayarlayabilirsin.
chess_help_link = Uzaktaki biriyle oynamak için hamleni yap ve “Diğer” menüsünden “Bağlantıyla oyna” düğmesine bas. Rakibin bağlantıyı açar, hamlesini yapar ve sana yeni bir bağlantı gönderir.
chess_help_review = Biten veya içe aktarılan bir oyunda varyant başlatmak için geri git ve farklı bir hamle yap. Ok çizmek için farenin sağ tuşuyla sürükle, çember için sağ tıkla; Shift ve Alt rengi değiştirir. Faren yoksa “Notlar ve oklar” bölümünden bir kalem seç.
chess_help_club = “Diğer” menüsündeki “Alıştırma”, tahtadaki konumun devamını senin için veya bir bağlantı için gizler. “Dersler ve koleksiyonlar” bölümünde yeni başlayanlar için bir kurs ve sakladığın oyun dosyaları var.
chess_help_playing = Klavyeyle oynama
chess_help_reviewing = Oyunu inceleme
chess_help_reading = Sesli okuma (bunları “Hamle” alanına da yazabilirsin)
chess_help_cursor = Tab ile tahtaya geldikten sonra kareler arasında gezin
chess_help_pick = Taşı tut veya bırak
chess_help_escape = Esc
chess_help_escape_does = Taşı yerine koy veya “Hamle” alanından çık
chess_help_promote = Terfi taşını seç
chess_help_field = “Hamle” alanına git; buraya Af3 veya g1f3 yazabilirsin
chess_help_take_back = Hamleyi geri al
chess_help_flip = Tahtayı çevir
chess_help_pause = Saati duraklat veya devam ettir
chess_help_step = Bir hamle geri veya ileri git. Tahtanın dışındayken sol ve sağ ok tuşları da aynı işi yapar
chess_help_ends = Home, End
chess_help_ends_does = Tahtanın dışındayken başa veya sona git
chess_help_variation = Bu hamlenin sonraki varyantına geç
chess_help_undo = Son düzenlemeyi veya silmeyi geri al
chess_help_hint = Alıştırmada önce taşı, sonra hamleyi göster
chess_help_last = Son hamle
chess_help_clocks = Saatler
chess_help_pieces = Beyazın veya siyahın taşları
chess_help_moves = Üzerinde durduğun taşın, taş yoksa bütün taşların yapabileceği hamleler

## The result card, and the board’s colours

chess_result_won = { $side ->
        [white] Beyaz kazandı
       *[black] Siyah kazandı
    }
chess_result_drawn = Berabere
chess_result_score = Skor
chess_result_moves = Hamle
chess_colours = Tahta renkleri
chess_colours_wood = Ahşap
chess_colours_green = Yeşil
chess_colours_blue = Mavi
chess_colours_grey = Gri

## Setting an exercise

chess_exercise_kind = Tür
chess_exercise_line = Devamını bul
chess_guess_side = { $side ->
        [white] Beyazın hamlelerini bul
       *[black] Siyahın hamlelerini bul
    }
chess_exercise_about = { $number }. hamle, oynayacak taraf: { chess_side }. Bulunacak hamle sayısı: { $moves }. İlk hamlesi ! ile işaretli varyant da doğru sayılır. Diğerlerinin yorumu, onları deneyene gösterilir.
chess_guess_about = Oyunun tamamı gizlenir. Her tahminden sonra oynandığı gibi sürer ve doğru tahminler sayılır.
chess_exercise_no_line = Henüz bulunacak hamle yok. Bir konum kur veya bir oyun aç ve çözümü tahtada oyna.
chess_exercise_try = Dene
chess_exercise_vary = Varyant ekle
