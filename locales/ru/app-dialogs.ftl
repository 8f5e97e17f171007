field_out_of_range = В поле «{ $field }» нужно целое число от { $least } до { $most }.
close = Закрыть

## Import and Share

import_nothing = Сначала вставьте текст или выберите файл.
import_paste = Вставьте текст
import_choose = Или выберите файл
import_load = Загрузить
import_reading = Чтение
share_link = Ссылка
share_copied = Скопировано.
share_copy_by_hand = Выделите текст и скопируйте его вручную.
share_copy = Копировать

## Calendar

calendar_day = { $date }{ $today ->
        [yes] , сегодня
       *[no] {""}
    }{ $solved ->
        [on_day] , задача решена в свой день
        [later] , задача решена позже
       *[never] {""}
    }
calendar_streak = Серия: { form_days }
calendar = Календарь задач
calendar_on_day = Решена в свой день
calendar_later = Решена позже
calendar_previous = Предыдущий месяц
calendar_next = Следующий месяц
calendar_note = Серию продлевает только задача, решённая в свой день.

## Records

records_summary = { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }: от { $first_time } ({ $first_date }) до { $last_time } ({ $last_date })
records_averaged = Каждая точка — среднее по { $wins } { $wins ->
        [one] победе
       *[many] победам
    }
records_none = На этом уровне пока нет законченных игр. Повторные попытки и игры, где была помощь, в рекорды не идут.
records_best = Лучшее
records_average = Среднее
records_played = Сыграно
records_win_rate = Доля побед
records_streak = Серия
records_best_streak = Лучшая серия
records_best_times = Лучшее время
date = Дата
records_chart = Время побед

## Migration

migration_progress = Переносим ваши игры… { $percent }
migration_cancelled = Вы отменили перенос. Чтобы продолжить, обновите страницу. «Экспортировать всё» сохранит и эти игры.
migration_full = Хранилище заполнено. Освободите место и обновите страницу. «Экспортировать всё» сохранит и эти игры.
migration_blocked = Браузер его блокирует. «Экспортировать всё» сохранит и эти игры.
migration_not_removed = Не удалось удалить старые копии.

## Recent games

recent_deleted = Удалено: { $title }
recent_puzzle_of = задача дня, { $date }
show_more = Показать ещё
search = Поиск
recent_all = Все
recent_all_games = Все
recent_game = Игра
recent_show = Показать
recent_underway = Начатые
recent_set_aside = Нечитаемые
recent_finished = Законченные
recent_no_match = Таких игр не найдено.
recent_none = Игр пока нет. Здесь остаётся каждая ваша игра, даже если вы начали другую.
recent_not_deleted = Игра не удалена: браузер блокирует хранилище.
recent_newer = Из более новой версии Caselle
recent_damaged = Повреждена, хранится без изменений
recent_resume = Продолжить
recent_open = Открыть
recent_delete = Удалить
recent_delete_for_good = Удалить навсегда
recent_keep = Оставить

## Settings

theme = Тема
theme_system = Как в системе
theme_light = Светлая
theme_dark = Тёмная
theme_contrast = Контрастная
sound = Звук

## Backup

megabytes = { $amount } МБ
backup_imported = Импортировано: { $things }.
backup_games = { $count } { $count ->
        [one] игра
        [few] игры
       *[many] игр
    }
backup_records = { $count } { $count ->
        [one] рекорд
        [few] рекорда
       *[many] рекордов
    }
backup_unreadable = { $count } { $count ->
        [one] нечитаемое сохранение
        [few] нечитаемых сохранения
       *[many] нечитаемых сохранений
    }
backup_settings = настройки
form_in_games = { $count } { $count ->
        [one] игре
       *[many] играх
    }
backup_updated = В { form_in_games } добавлены новые ходы.
backup_both_kept = В { form_in_games } нашлись различия: сохранены обе версии.
backup_nothing = Ничего не импортировано: { $cause }.
backup_rest = Остальное не импортировано: { $cause }.
backup_cause_position = файл повреждён (строка { $line }, столбец { $column })
backup_cause_entry = в файле повреждена запись «{ $key }»
backup_exported = Экспортировано: { $files }.
backup_cause_full = не хватает места. Освободите его на устройстве и повторите импорт
backup_cause_blocked = браузер блокирует хранилище
backup_cause_other_file = этот файл создан не кнопкой «Экспортировать всё»
backup_cause_newer = файл создан в более новой версии Caselle
backup_cause_cut = файл повреждён, в нём нет конца
backup_settings_differ = В файле другие настройки; оставлены ваши.
backup_all_here = Все игры и рекорды из файла здесь уже есть.
backup_partial = В копии есть сыгранное сейчас, но доступ к прежним сохранениям браузер блокирует.
backup_several = Храните все файлы и импортируйте их в этом порядке.
backup = Резервная копия
backup_importing = Идёт импорт
backup_exporting = Идёт экспорт
backup_cancelled = Отменено.
backup_import_cancelled = Отменено. Загруженное останется, а повторный импорт файла добавит остальное.
backup_settings_adopted = Настройки из файла применены.
backup_adopt_settings = Взять настройки из файла
backup_export = Экспортировать всё
backup_import = Импортировать всё
backup_heading = Ваши данные
backup_lead = Игры, рекорды и настройки хранятся в этом браузере. В другой их можно перенести одним файлом.
backup_about = В файле будет всё, даже несохранённые ходы. Чтобы загрузить его, откройте «Настройки» и нажмите «Импортировать всё».
usage_never = Не было
usage_safe = Браузер обещал сам их не удалять.
usage_refused = Браузер не обещал их хранить. Часто помогает установка Caselle как приложения.
usage_unsafe = Браузер может удалить их при нехватке места, поэтому сделайте резервную копию.
usage_games = Сохранено игр
usage_space = Занято места
usage_last_backup = Последняя копия
usage_ask = Попросить браузер хранить их

## Shared fields and help

width = Ширина
height = Высота
custom = Свои параметры
help_arrows = Стрелки
help_zoom = Масштаб
start = Начать
records_daily = Задача дня
help_enter = Enter, пробел

## Import

import_not_text = Не удалось прочитать текст: файл повреждён или его кодировка незнакома Caselle. Сохраните его в UTF-8.

## The result card

result = Результат
result_record = Новый рекорд!
result_beaten = Вы быстрее!
result_not_beaten = Пока медленнее
result_in_a_row = { $wins } подряд!
result_next = Дальше
result_share = Поделиться результатом
result_copied = Скопировано со ссылкой.
result_lines = Текст для отправки
result_first_win = Ваша первая победа на этом уровне.
result_ahead = На { $by } быстрее прежнего рекорда.
result_behind = До вашего рекорда — { $by }.
result_claim_beaten = Вы обогнали соперника на { $by }!
result_claim_missed = Соперник впереди на { $by }.
result_step_up = Побед подряд: { $wins }. Пора на уровень выше!
result_with_help = С подсказками.
result_dare = Получится быстрее?
result_dare_lost = А у тебя получится?

## QR codes, pictures and vibration

qr_code = QR-код
qr_picture = Код для камеры телефона
qr_too_long = Ссылка слишком длинная для QR-кода: её длина — { $length }, а предел — { $most }. Скопируйте её.
difficulty = Сложность
difficulty_to_play = Сложность: выберите и играйте
vibration = Вибрация

## Turning pages

place_of = { $place } из { $count }
first_page = Первая страница
previous_page = Предыдущая страница
next_page = Следующая страница
last_page = Последняя страница
