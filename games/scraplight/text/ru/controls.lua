return {
  actions = {
    up = "Вверх", left = "Влево", down = "Вниз", right = "Вправо",
    ["aim-up"] = "Прицел вверх", ["aim-left"] = "Прицел влево",
    ["aim-down"] = "Прицел вниз", ["aim-right"] = "Прицел вправо",
    ["fire-1"] = "Главное оружие", ["fire-2"] = "Остальное оружие",
    maneuver = "Манёвр", gadget = "Устройство", lamp = "Фара", use = "Включить, подобрать", map = "Карта",
  },
  keys = {
    ["Mouse left"] = "ЛКМ", ["Mouse right"] = "ПКМ", ["Mouse middle"] = "СКМ", Space = "Пробел", Escape = "Esc",
    Up = "Вверх", Left = "Влево", Down = "Вниз", Right = "Вправо",
    ["Left trigger"] = "LT", ["Right trigger"] = "RT",
    ["Left shoulder"] = "LB", ["Right shoulder"] = "RB",
    ["Left stick click"] = "LS", ["Right stick click"] = "RS",
    ["Left stick up"] = "Левый стик вверх", ["Left stick down"] = "Левый стик вниз",
    ["Left stick left"] = "Левый стик влево", ["Left stick right"] = "Левый стик вправо",
    ["Right stick up"] = "Правый стик вверх", ["Right stick down"] = "Правый стик вниз",
    ["Right stick left"] = "Правый стик влево", ["Right stick right"] = "Правый стик вправо",
    ["Pad A"] = "A", ["Pad B"] = "B", ["Pad X"] = "X", ["Pad Y"] = "Y", Start = "Start",
  },
  mouse = "Мышь", left_stick = "Левый стик", right_stick = "Правый стик",
}
