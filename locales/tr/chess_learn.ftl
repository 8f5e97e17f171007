### Chess’s lessons, and working through exercises.

chess_learn_lead = Taşların hareketinden ilk taktiklere. Yardımsız çözdüğün her alıştırma bir yıldız kazandırır.
chess_back = Geri
chess_next_exercise = Sonraki
chess_start_again = Baştan
chess_done = Biten
chess_missed = Hatalı
chess_round_over = Hepsi bitti. İlk denemede doğru: { $right }/{ $all }.
chess_nothing_to_solve = Bu konumların hiçbirinde bulunacak hamle yok. Birini aç ve çözümünü tahtada oyna.
chess_new_collection = Yeni koleksiyon
chess_bin = Çöp kutusu
chess_untitled = Adsız
chess_shelf_games = { $count } oyun
chess_lessons = Dersler
chess_my_collections = Koleksiyonların
chess_my_collections_lead = Bir PGN dosyasını bütün olarak sakla veya aramak, çalışmak ve yazdırmak için oyun ve konum topla.
