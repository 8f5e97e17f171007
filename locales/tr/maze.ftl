### The maze's page.

## Directions

maze_direction = { $way ->
        [up] yukarı
        [up_right] sağ yukarı
        [right] sağ
        [down_right] sağ aşağı
        [down] aşağı
        [down_left] sol aşağı
        [left] sol
       *[up_left] sol yukarı
    }
form_towards = { $way ->
        [up] yukarı
        [up_right] sağ yukarı
        [right] sağa
        [down_right] sağ aşağı
        [down] aşağı
        [down_left] sol aşağı
        [left] sola
       *[up_left] sol yukarı
    }
form_lying = { $way ->
        [up] yukarıda
        [up_right] sağ yukarıda
        [right] sağda
        [down_right] sağ aşağıda
        [down] aşağıda
        [down_left] sol aşağıda
        [left] solda
       *[up_left] sol yukarıda
    }
maze_stepped = { $way ->
        [up] Yukarı.
        [up_right] Sağ yukarı.
        [right] Sağa.
        [down_right] Sağ aşağı.
        [down] Aşağı.
        [down_left] Sol aşağı.
        [left] Sola.
       *[up_left] Sol yukarı.
    }
maze_way_locked = { maze_direction } (kilitli kapı)
maze_way_inward = { maze_direction } (içe doğru)
maze_way_outward = { maze_direction } (dışa doğru)
maze_open = Açık: { $ways }.

## The message line

maze_task = Girişten çıkışa giden yolu bul.
maze_task_timed = Girişten çıkışa giden yolu bul. Süre sınırı: { $limit }.
maze_task_keys = { $keys ->
        [1] Kilitli kapıyı bir anahtar açar.
       *[other] Kilitli kapıları { $keys } anahtar açar.
    }
maze_so_far = Şimdiye kadar { $steps } adım attın.
maze_found_key = { $number }. anahtarı buldun (toplam { $total }).
maze_ran = { $steps } adım, sonuncusu { form_towards }.
maze_wall = Yol kapalı: { form_lying } duvar var.
maze_fork = O yönde iki yol var: { $first } için { $first_key }, { $second } için { $second_key } tuşuna bas.
maze_hint = İpucu: { form_towards } git.
maze_solution_shown = Çözüm gösteriliyor. Buradan sonra: { $ways }…
maze_late = { $steps } adımdan sonra süre doldu.
maze_won = Çıkışa { $steps } adımda ulaştın. Süre: { $time }.
maze_shortest = En kısa yol { $steps } adım.

## Where am I

maze_place_centre = merkez
maze_place_ring = { $ring }. halka (toplam { $rings }), saat { $hour } yönü
maze_place_cell = { $row }. satır, { $column }. sütun
maze_you_are = Bulunduğun yer: { $place }.
maze_end_is = Çıkışın yeri: { $place }.
maze_end_is_off = Çıkışın yeri: { $place }; { $offsets }.
maze_offset = { $cells } hücre { form_lying }
maze_key_is = Sıradaki anahtarın yeri: { $place }.

## Errors

maze_stopped = Labirent oluşturulamadı. { $cause }
maze_link_walls = Bağlantı açılamadı: “walls” değeri, eni “w” ve boyu “h” hücre olan bir labirent içermeli. Bağlantının sonu eksik olabilir.
maze_link_cell = Bağlantı açılamadı: “{ $name }” değeri labirentin içinde bir x,y konumu olmalı; giriş ile çıkış da aynı yerde olmamalı.

## Short messages, buttons and labels

maze_cell_start = giriş
maze_cell_end = çıkış
maze_making = Labirent oluşturuluyor…
maze_choose_new = Oynamaya devam etmek için “Yeni labirent” düğmesine bas.
maze_restarted_undo = Girişe döndün. “Geri al” yürüdüğün yolu geri getirir.
maze_restarted = Girişe döndün.
maze_undone = Geri alındı.
maze_locked = Kapı kilitli: önce anahtarını bul.
maze_solution_hidden = Çözüm gizlendi.
maze_no_record_imported = Labirent içe aktarıldığı için rekor sayılmaz.
maze_no_record_assisted = Yardım aldığın için rekor sayılmaz.
maze_no_record_second_try = İkinci deneme olduğu için rekor sayılmaz.
maze_no_route = Bu labirentte girişten çıkışa giden bir yol yok.
maze_bad_moves = Bu kayıtlı oyun bozuk: adımları labirentine uymuyor. Kayıt olduğu gibi bırakıldı.
maze_cancelled = Labirent oluşturulmadı: işlem iptal edildi.
maze_new = Yeni labirent
maze_restart = Başa dön
maze_show_solution = Çözümü göster
maze_locate = Neredeyim?
maze_making_label = Labirent oluşturuluyor
maze_keys = Anahtar
maze_steps = Adım
maze_time_left = Kalan
maze_directions = Gidilen yönler
maze_minimap = Küçük harita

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

maze_went_under = Köprünün altından geçtin.
maze_went_over = Köprünün üstünden geçtin.
maze_on_bridge = Köprüdesin.
maze_link_refused = Bağlantı açılmadı. { $why }
maze_word_letter = “{ $letter }” çizilemiyor. Sözcükte rakamlar ile Türkçe, İngilizce, İtalyanca ve Rusça harfler olabilir.
maze_word_length = Sözcükte en az 1, en çok { $most } harf olmalı.
maze_link_picture = Bağlantı açılmadı: “picture” bir figür içermiyor. Bağlantı eksik olabilir.
maze_levels = Bölümler
