home_play = Играть[[: { $game }]]
home_learn = Уроки[[: { $game }]]
home_continue = Продолжить[[: { $game }]]
home_daily = Задача дня[[: { $game }]]
home_daily_solved = Задача дня[[: { $game }, сегодня решена]]
home_streak = { form_days } подряд
form_days = { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
not_found_lead = По этому адресу ничего нет, зато игры — вот они.
home_heading = Три игры в клеточку
home_lead = Без рекламы и регистрации. Игры работают без интернета, каждый ход сохраняется.
home_in_progress = Идёт игра
