### The chess course.

chess_lesson_name = { $lesson ->
        [rook] Kale
        [bishop] Fil
        [queen] Vezir
        [king] Şah
        [knight] At
        [pawn] Piyon
        [check] Şah çekmek
        [escape] Şahtan kurtulmak
        [castling] Rok
        [en-passant] Geçerken alma
        [promotion] Terfi
        [stalemate] Pat
        [mate-in-one] Tek hamlede mat
        [mate-in-two] İki hamlede mat
        [fork] Çatal
        [pin] Açmaz
        [skewer] Şiş
       *[discovery] Açarak saldırı
    }
chess_lesson_idea = { $lesson ->
        [rook] Kale yatay veya dikey olarak istediği kadar gider ama taşların üzerinden atlayamaz. Rakip taşı, onun karesine geçerek alır.
        [bishop] Fil çapraz olarak istediği kadar gider ama atlayamaz. Hep aynı renkteki karelerde kalır.
        [queen] Vezir düz veya çapraz olarak istediği kadar gider. Taşların üzerinden atlayamaz.
        [king] Şah her yöne bir kare gider. Alınabileceği bir kareye asla gidemez.
        [knight] At L çizerek gider: iki kare düz, sonra bir kare yana. Her taşın üzerinden atlar.
        [pawn] Piyon, önü boşsa bir kare ilerler; ilk hamlesinde iki kare de gidebilir. Bir kare ön çaprazındaki taşı alır.
        [check] Şaha saldırmaya şah çekmek denir. Rakip bu tehdidi hemen durdurmak zorundadır.
        [escape] Şahtan kurtulmanın üç yolu vardır. Şahını kaç, araya taş koy ya da saldıran taşı al.
        [castling] Şahı kaleye doğru iki kare götür; kale onun üzerinden atlar. İkisi de daha önce oynamamış ve araları boş olmalıdır. Şah tehdit altındayken, tehdit edilen bir kareden geçerek ya da öyle bir kareye giderek rok yapamaz.
        [en-passant] Bir piyon iki kare ilerleyip seninkinin yanına gelirse piyonun onu bir kare ilerlemiş gibi alabilir. Bunu yalnızca hemen sonraki hamlede yapabilirsin.
        [promotion] Son sıraya ulaşan piyon vezir, kale, fil veya at olur. En iyisi hemen her zaman vezirdir.
        [stalemate] Şahı tehdit altında olmayan ama yapacak hamlesi de kalmayan oyuncu pat olur. Pat beraberliktir; kazanırken ondan kaçın, kaybederken onu ara.
        [mate-in-one] Şah tehditten kurtulamıyorsa bu şah mattır. Mat eden oyunu kazanır.
        [mate-in-two] Rakip ne oynarsa oynasın ardından mat edebileceğin bir hamle bul. Taş feda etse bile önce şah çeken hamleleri dene.
        [fork] Çatal, iki taşa birden saldırmaktır. Yalnızca biri kaçabilir.
        [pin] Oynadığında şahını veya daha değerli bir taşı açıkta bırakacak olan taş açmazdadır. Kaçamadığı için onu kazanmak kolaydır.
        [skewer] Şiş, arkasında başka bir taş duran değerli bir taşa saldırmaktır. Öndeki çekilince arkadakini al.
       *[discovery] Bir taşı yoldan çekersin, arkasındaki taş saldırır. İkisi de tehdit ediyorsa onları durdurmak zordur.
    }
chess_task = { $task ->
        [take] Rakibin bir taşını al.
        [free] Korunmayan bir taşı al.
        [hunt] Piyonu iki hamlede al.
        [step] Bir piyon oyna.
        [leap] Bir piyonu iki kare ilerlet.
        [check] Şah çek.
        [safe-check] Taşın alınamayacak şekilde şah çek.
        [flee] Şahını tehditten kaçır.
        [block] Araya taş koyarak şahını koru.
        [remove] Şah çeken taşı al.
        [escape] Şahtan kurtulmanın tek yolunu bul.
        [castle] Kuralların izin verdiği tarafa rok yap.
        [passant] Az önce iki kare ilerleyen piyonu al.
        [queen] Vezir çık.
        [safe-queen] Alınamayacak bir vezir çık.
        [stalemate] Oyunu kurtar: rakibe hamle bırakma.
        [offer] Oyunu kurtar: öyle bir şah çek ki taşın alınırsa pat olsun.
        [mate] Tek hamlede mat et.
        [mate-two] İki hamlede mat et.
        [fork] Taş kazan: çatal at, sonra al.
        [pin] Taş kazan: açmaza düşür, sonra al.
        [pinned] Açmazdaki taşa bir kez daha saldır, sonra onu al.
        [skewer] Taş kazan: şiş yap, sonra al.
       *[discovery] Taş kazan: açarak saldır, sonra al.
    }
chess_remark = { $remark ->
        [guarded] O kare korunuyor; taşın alınabilir.
        [stalemate] Bu pat: şah tehdidi de hamle de yok, yani yalnızca beraberlik.
       *[knight] Vezir oradan şah çekmiyor. Hangi taş çeker?
    }
