-- Each string is as long as a mission's may be.

local function words(count) return ("Words of a middling length. "):rep(count // 5) end

return {
  title = "The Pump Station", briefing = words(60), debrief = words(35),
  goals = { power = "Throw the breaker behind the big gate", leave = "Get out", choose = "Choose", prize = "A prize" },
  radio = { wake = { "wick", words(15) } },
  logs = { ["log-1"] = { title = "Intake note", text = words(50) } },
  failures = { cart = "The cart was destroyed" },
  bosses = { crane = "The Crane" },
  endings = { stop = { title = "Stopped", text = words(90) }, take = { title = "Taken", text = words(90) } },
}
