### Minesweeper's dialogs.

mines_records_no_guess = { $dimensions }, tahminsiz
mines_import_hint = Bir oyun kaydı (AVF, RMV, EVF veya RAWVF), bir MBF tarlası (dosya veya onaltılık baytları), Simon Tatham’ın Mines oyunundan bir oyun kimliği, analiz edilecek bir .mine konumu ya da bir tarla bağlantısı.
mines_share_start = Bu bağlantı aynı tarlayı aynı başlangıçla açar.
mines_share_seed = Bu bağlantı, aynı kareden başlayan herkese aynı tarlayı verir.
mines_share_board = Bu bağlantı aynı tarlayı açar.
mines_share_layout = Diğer Mayın Tarlası sitelerinin okuduğu b ve m biçiminde mayınlar
mines_setting_chords = Sayıya tıklayınca komşuları açılsın
mines_setting_questions = Soru işaretleri
mines_setting_vibrate = Uzun basınca titresin
mines_mode_no_guess = Tahminsiz: yalnızca mantıkla çözülür
mines_logic = Gereken mantık
mines_grade = { $grade ->
        [basic] Temel
        [patterns] Kalıplar
        [deep] Derin
       *[any] Herhangi
    }
mines_grade_needs = { $grade ->
        [basic] bir sayı
        [patterns] iki sayı
        [deep] daha çok sayı
       *[any] bir veya iki
    }
mines_first_opens = İlk tıklama bir alan açar
mines_no_room = Bu tarla, ilk tıklamanın bir alan açabilmesi için çok küçük.

## Help: headings, then each input and what it does

mines_help_about = Mayın olmayan bütün kareleri aç. Her sayı, çevresindeki sekiz karede kaç mayın olduğunu gösterir. Bir sayının yanında o kadar bayrak varsa toplu açmayla diğer komşularını bir kerede açabilirsin.
mines_help_records = “Olasılık” her karede mayın bulunma olasılığını tam olarak gösterir. “İpucu” önce güvenli bir hamle olup olmadığını, sonra yerini, sonra da nedenini söyler. Olasılık, ipucu, alıştırma veya geri alma kullanılan ya da mayınları dışa aktarılan oyun yardımlı olur ve rekor sayılmaz. İkinci denemeler, paylaşılan tarlalar ve hazır tarlalar da sayılmaz. Günlük bulmacayı gününde kazanırsan yardım almış olsan bile serin uzar.
mines_help_mouse = Fare
mines_help_touch = Dokunma
mines_help_keyboard = Klavye
mines_help_left = Sol tuş
mines_help_open = Kareyi aç veya sayının çevresini toplu aç
mines_help_right = Sağ tuş
mines_help_flag = Bayrak koy
mines_help_both = İkisi birden veya orta tuş
mines_help_chord = Toplu aç
mines_help_wheel = Ctrl ve tekerlek
mines_help_tap = Dokun
mines_help_hold = Uzun bas
mines_help_hold_does = Bayrak koy. “Bayrak” açıkken dokunmak da yeter
mines_help_drag = Sürükle, iki parmakla sıkıştır
mines_help_drag_does = Kaydır, yakınlaştır veya uzaklaştır
mines_help_move = Kareler arasında gezin. Home, End, Page Up ve Page Down daha uzağa götürür
mines_help_flag_chord = Bayrak koy, toplu aç
mines_help_around = Çevredeki kareleri sesli oku
mines_help_hint_odds = İpucu, olasılık
mines_help_undo_retry = Kaybettiren hamleyi geri al, biten oyunu tekrar oyna
mines_help_zoom = Yakınlaştır, uzaklaştır, eski boyuta dön

## The result card

mines_result_won = Temizlendi!
mines_result_lost = Mayına bastın
mines_shared_won = { $time } içinde temizlendi.
mines_shared_lost = { $time } sonra mayın patladı. Tamamlanan: { $part }.

## Why a replay was not opened

mines_replay_cut_short = Bu { $format } kaydı yarıda kesilmiş.
mines_replay_damaged = Bu { $format } kaydı bozuk: tarlası veya tıklamaları olanaksız.
mines_replay_bad_line = Bu { $format } kaydının { $line }. satırı okunamıyor.
mines_replay_version = Bu kayıt { $format } biçiminin { $version }. sürümünde; Caselle bu sürümü okumaz.
mines_replay_too_long = Bu { $format } kaydı çok uzun: sınır { $most } olay.
mines_replay_unsupported = Bu { $format } kaydının biçimini veya kurallarını Caselle oynatamıyor.

## The replay and its review

mines_replay_stop = Durdur
mines_replay_play = Oynat
mines_replay_click = Tıklama
mines_three_bv = 3BV
mines_speed = 3BV/sn
mines_clicks = Tık sayısı
mines_efficiency = Verimlilik
mines_zini = ZiNi
mines_left_clicks = Sol
mines_right_clicks = Sağ
mines_chord_clicks = Toplu açma
mines_estimated_time = Tahmini süre
mines_review_clean = Tahmin, yanlış bayrak veya boşa tıklama yok.
mines_review_found = { $list }.
mines_review_partial = Oyun, tamamı incelenemeyecek kadar büyük veya karışıktı.
mines_review_costliest = { $cause ->
        [pause] En çok zaman alan:
        [numbers] En pahalıya mal olan: tek bir sayı güvenli kare gösterirken tahmin etmek. Ders:
        [flags] En pahalıya mal olan: tek bir sayının gösterdiği mayını açmak. Ders:
       *[pattern] En pahalıya mal olan:
    }
mines_review_lesson = Ders:
mines_review_earlier = Önceki işaret
mines_review_later = Sonraki işaret
mines_review_place = İşaret { $number }/{ $count }
mines_review_marks = İşaret sayısı: { $count }
mines_finding_kind = { $kind ->
        [needless] Gereksiz tahmin
        [forced] Zorunlu tahmin
        [misflag] Yanlış bayrak
        [waste] Boşa tıklama
       *[pause] Uzun duraklama
    }
mines_finding_count = { $count } { $kind ->
        [needless] gereksiz tahmin
        [forced] zorunlu tahmin
        [misflag] yanlış bayrak
        [waste] boşa tıklama
       *[pause] uzun duraklama
    }
mines_finding_at = { $click }. tıklama: { form_cell }
mines_finding_mine = Gereksiz tahmin ({ form_cell }): mayın olduğu kanıtlanabilirdi.
mines_finding_needless = Gereksiz tahmin ({ form_cell }): mayın olasılığı { $chance } idi.
mines_finding_forced = Zorunlu tahmin ({ form_cell }): mayın olasılığı { $chance } idi.
mines_finding_fatal = Oyunu bu kaybettirdi.
mines_finding_was_best = En iyi tahmin buydu.
mines_finding_best = En iyi tahmin: { form_cell } ({ $chance }).
mines_finding_flag = Yanlış bayrak ({ form_cell }): burada mayın yok.
mines_finding_unproved = Olduğunu kanıtlayan bir şey de yoktu.
mines_finding_waste = { $count ->
        [1] Boşa tıklama ({ form_cell }): hiçbir şey değişmedi.
       *[other] Art arda { $count } boşa tıklama. İlki: { form_cell }.
    }
mines_finding_pause = { $time } duraklama; ardından { form_cell }.
