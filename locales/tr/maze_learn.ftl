maze_learn_start = İlk bölüme başla
maze_learn_lead = İlk labirentten zor olana kırk bölüm. Ne kadar az yanlış yola girersen o kadar çok yıldız alırsın; acele yok.
maze_learn_level = Bölüm { $number }
maze_next_level = Sonraki bölüm
maze_wrong_turns = Yanlış yol
maze_learn_won = Çıkışa ulaştın! Yanlış yol: { $turns }. { $stars }.
maze_learn_idea = { $novelty ->
        [outline] Labirentin bir şekli olabilir.
        [hex] Altıgenin altı kenarı var.
        [keys] Önce anahtarı al.
        [circle] Bu labirent yuvarlak.
        [word] Harfleri bir köprü birleştiriyor.
        [triangle] Üçgenin üç kenarı var.
        [weave] Köprünün üstünden ya da altından geç.
        [fog] Yürüdükçe sis dağılır.
       *[seed] Arkadaşını hazineye sürükle.
    }

maze_watch = Labirentler nasıl yapılır
maze_watch_lead = Büyükler için: her algoritmanın labirenti nasıl oyduğunu ve aramanın onu nasıl çözdüğünü izle.
maze_watch_play = Oynat
maze_watch_step = İleri
maze_watch_back = Geri
maze_watch_ready = Bütün duvarlar ayakta. Oynat ya da adım adım ilerle.
maze_watch_carving = Labirent oyuluyor…
maze_watch_searching = Genişlik öncelikli arama, girişe varana dek hazineden yayılıyor…
maze_watch_solved = Çözüldü. Her kare aramanın nereden geldiğini hatırlar; yol da budur.
maze_watch_opens = Bir geçiş açılıyor ({ $place }): { $way }.
maze_watch_wanders = Rastgele bir adım ({ $place }): { $way }.
maze_watch_reaches = Arama şuraya ulaştı: { $place }.
maze_watch_follows = Yol sürüyor ({ $place }): { $way }.
maze_watch_idea = { $algorithm ->
        [hunt-and-kill] Sıkışana dek rastgele kazar. Sonra satır satır, labirente komşu yeni bir kare arar ve oradan sürdürür.
        [kruskal] Duvarları rastgele sırayla ele alır ve henüz birleşmemiş iki parçayı ayıran her duvarı açar.
        [prim] Tek kareden büyür. Her seferinde sınırdan rastgele bir kare katılır; böylece pek çok kısa çıkmaz oluşur.
        [wilson] Bir yürüyüş, labirente rastlayıp ona katılana dek rastgele dolaşır ve döngülerini unutur. Olası her labirentin şansı eşittir.
        [eller] Satır satır ilerler ve satırın her parçasına en az bir iniş verir. Son satır hepsini birleştirir.
        [sidewinder] Satır boyunca bir parça kazar ve o parçanın bir yerinden yukarı tek yol açar. En üst satır tek bir koridordur.
        [binary-tree] Her kare ya yukarı ya sağa açılır. Bu yüzden en üst satır ve en sağ sütun birer koridordur.
        [division] Bir odayı ikiye böler ve arada tek kapı bırakır. Sonra her yarıda aynısını yapar.
       *[backtracker] Sıkışana dek rastgele kazar, sonra devam edilebilen son kareye döner. Koridorları uzun ve kıvrımlıdır.
    }
