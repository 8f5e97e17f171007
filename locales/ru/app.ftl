## Games

game_maze = Лабиринт
game_maze_pitch = Любой формы и размера, на экране и на бумаге.
game_maze_learn = Лабиринт: уровни
game_chess = Шахматы
game_chess_pitch = Вдвоём: за одной доской или по ссылке.
game_chess_learn = Шахматы: уроки
game_mines = Сапёр
game_mines_pitch = Поля без угадывания и подсказки с объяснением.
game_mines_daily = Сапёр: задача дня
game_mines_learn = Сапёр: уроки
page_title = { $page } · Caselle

## Amounts

seconds_short = { $seconds } с
past_day = { $date } · из архива

## Errors

form_link = Ссылка не открыта:
link_bad_number = { form_link } в «{ $name }» должно быть целое число от { $least } до { $most }.
link_bad_choice = { form_link } в «{ $name }» должно быть { $choices }.
file_too_large = Файл слишком большой: предел — { $megabytes } МБ.
storage_earlier_daily = Это сегодняшняя задача. Незаконченная ({ $date }) — в разделе «Недавние игры».
migration_failed = Ваши прежние игры целы, но пока не видны: их не удалось перенести в новое хранилище. { $cause }
migration_offline = Проверьте соединение и обновите страницу.
part_failed = Не удалось загрузить часть Caselle. Ваша игра цела.
worker_download = Не удалось загрузить фоновый процесс. Проверьте соединение и повторите.
worker_memory = Фоновому процессу не хватило памяти. Закройте другие вкладки или выберите что-нибудь поменьше.
worker_file = Браузер не смог прочитать файл. Возможно, его переместили или изменили: выберите его снова.
worker_exited = Фоновый процесс неожиданно остановился. Попробуйте ещё раз.
worker_fault = Фоновый процесс остановился из-за ошибки в Caselle. Ничего не потеряно.

## Buttons and labels

cancel = Отмена
loading = Загрузка…
try_again = Повторить
more = Ещё
dismiss = Скрыть
import = Импорт
share = Поделиться
help = Справка
records = Рекорды
level = Уровень
time = Время

## Header, home, alerts, language

reload = Обновить
back_up_now = Сохранить копию
new_release = Готова новая версия Caselle. Ваши игры сохранятся.
storage_full = Хранилище заполнено. Ходы сохранятся, когда вы освободите место или удалите недавние игры.
storage_blocked = Браузер блокирует хранилище, и игры не сохраняются. Играть можно, пока вы не закроете или не обновите страницу.
storage_damaged = Одно сохранение повреждено и не открылось. Оно отложено без изменений.
storage_newer = Одно сохранение сделано в более новой версии Caselle и не открылось. Оно отложено без изменений.
storage_forked = Эта игра изменилась и в другой вкладке. Сохранены обе версии: вторая — в разделе «Недавние игры».
link_no_such_save = { form_link } в «resume» должна быть указана игра, сохранённая в этом браузере.
link_bad_date = { form_link } в «date» должна быть сегодняшняя или прошедшая дата, например 2026-12-01.
header_games = Игры
recent_games = Недавние игры
settings = Настройки
page_title_home = Caselle: лабиринт, шахматы и сапёр
not_found = Страница не найдена
language_failed = Не удалось загрузить язык «{ $language }». Проверьте соединение и повторите.
language = Язык
language_automatic = Как в браузере

## Shared by games

undo = Отменить
hint = Подсказка
past_puzzles = Архив задач
print = Печать
download = Скачать
zoom_out = Уменьшить
zoom_in = Увеличить
resume = Играть
pause = Пауза
new_game = Новая игра
new_best_time = Новый рекорд времени!

## The More menu’s headings, and a link’s time to beat

more_play = Игра
more_share = Печать и обмен
more_learn = Учёба
time_to_beat = Время соперника: { $time }
link_bad_beat = { form_link } в «beat» должно быть время в миллисекундах, например 12340.

## Lessons

lessons_start = Начать первый урок
lessons_continue = Продолжить: { $name }
next_lesson = Следующий урок
stars = Звёзд: { $count } из { $most }
