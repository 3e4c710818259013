return {
  actions = {
    up = "Move up", left = "Move left", down = "Move down", right = "Move right",
    ["aim-up"] = "Aim up", ["aim-left"] = "Aim left", ["aim-down"] = "Aim down", ["aim-right"] = "Aim right",
    ["fire-1"] = "Main weapon", ["fire-2"] = "Other weapons",
    maneuver = "Chassis move", gadget = "Gadget", lamp = "Lamp", use = "Use, salvage", map = "Map",
  },
  -- Short names, by the engine's own. Any other control keeps the engine's.
  keys = {
    ["Mouse left"] = "LMB", ["Mouse right"] = "RMB", ["Mouse middle"] = "MMB", Space = "Space", Escape = "Esc",
    Up = "Up", Left = "Left", Down = "Down", Right = "Right",
    ["Left trigger"] = "LT", ["Right trigger"] = "RT",
    ["Left shoulder"] = "LB", ["Right shoulder"] = "RB",
    ["Left stick click"] = "LS", ["Right stick click"] = "RS",
    ["Left stick up"] = "Left stick up", ["Left stick down"] = "Left stick down",
    ["Left stick left"] = "Left stick left", ["Left stick right"] = "Left stick right",
    ["Right stick up"] = "Right stick up", ["Right stick down"] = "Right stick down",
    ["Right stick left"] = "Right stick left", ["Right stick right"] = "Right stick right",
    ["Pad A"] = "A", ["Pad B"] = "B", ["Pad X"] = "X", ["Pad Y"] = "Y", Start = "Start",
  },
  mouse = "Mouse", left_stick = "Left stick", right_stick = "Right stick",
}
