local function words(count) return ("Слова довольно обычной длины подряд. "):rep(count // 5) end

return {
  title = "Насосная станция", briefing = words(55), debrief = words(35),
  goals = { power = "Дёрните рубильник за большими воротами", leave = "Уходите", choose = "Решайте", prize = "Трофей" },
  radio = { wake = { "wick", words(10) } },
  logs = { ["log-1"] = { title = "Накладная", text = words(45) } },
  failures = { cart = "Тележка разбита" },
  bosses = { crane = "Кран" },
  endings = { stop = { title = "Стоп", text = words(80) }, take = { title = "Смена", text = words(80) } },
}
