-- Questions about the player's files. Each is a page, about a profile's name, a checkpoint's status or a way out.

local attempt = require("interface/campaign/attempt")
local career = require("interface/career")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local progress = require("interface/campaign/progress")

local WIDTH = 640

local dialogs = {}

---@param heading string
---@param text string
---@param detail string? The engine's own account, which is in English.
---@param choices (string|false)[] Each is an action, and a key of the files' strings. The first has the focus.
---@return Widget
local function dialog(heading, text, detail, choices)
  local buttons = {}
  for index, choice in ipairs(choices) do
    buttons[index] = choice and kit.button(language.words().files[choice], { id = choice })
  end
  return ui.panel {
    id = flow.visit().page .. "_page", modal = true, dim = 0.7, width = kit.scaled(WIDTH), color = "danger",
    padding = { 28, 24 }, gap = 14,
    ui.row { gap = 14, kit.glyph("warning", 36, "danger"), ui.text { heading, size = 26, bold = true } },
    ui.text { text },
    detail and ui.text { detail, size = kit.capped(14, 1), color = "dim" },
    ui.column { gap = 6, buttons },
  }
end

---@param headings table<string, string>
---@param status FileStatus
---@param choices (string|false)[]
---@return Widget
local function trouble(headings, status, choices)
  local words, condition = language.words().files, status.state == "newer" and "newer" or "unusable"
  local text = words.causes[condition] .. " " .. (status.backup and words.has_backup or words.no_backup)
  return dialog(headings[condition], text, flow.visit().refusal or status.reason, choices)
end

--- Goes back, unless the disk refused what was asked for.
---@param refusal string?
local function leave(refusal)
  flow.visit().refusal = refusal
  if refusal then return end
  if flow.visit().subject == career.PROFILE then flow.close() else flow.open("profiles") end
end

local function go_back() leave(nil) end

---@type Screen
dialogs.erase = {
  actions = { back = go_back, erase = function() leave(profile.erase(flow.visit().subject)) end },
  draw = function()
    local words = language.words().files
    return dialog(words.erase_heading, words.erase_text, flow.visit().refusal, { "back", "erase" })
  end,
}

---@type Screen
dialogs.profile_trouble = {
  actions = {
    back = go_back,
    restore = function() leave(progress.restore(flow.visit().subject)) end,
    start_over = function() flow.open("erase", flow.visit().subject) end,
  },
  draw = function()
    local words, name = language.words().files, flow.visit().subject
    local status = progress.status(name)
    local headings = name == career.PROFILE and words.records or words.profile
    return trouble(headings, status, { status.backup and "restore", "back", "start_over" })
  end,
}

---@type Screen
dialogs.restart = {
  actions = { back = flow.close, restart = attempt.restart },
  draw = function()
    local words = language.words().files
    return dialog(words.restart_heading, words.restart_text, nil, { "back", "restart" })
  end,
}

--- Each drops what has been played since the checkpoint.
dialogs.WAYS_OUT = { checkpoint = attempt.resume, garage = flow.to_garage, title = flow.to_title }

---@type Screen
dialogs.unsaved = {
  actions = {
    back = flow.close,
    drop = function()
      flow.close()
      dialogs.WAYS_OUT[flow.visit().subject]()
    end,
  },
  draw = function()
    local words = language.words().files
    return dialog(words.unsaved[flow.visit().subject], words.unsaved_text, nil, { "back", "drop" })
  end,
}

---@type Screen
dialogs.checkpoint = {
  actions = { back = flow.to_title, load_backup = attempt.resume_from_backup, restart = attempt.restart },
  draw = function()
    local status = flow.visit().subject
    return trouble(language.words().files.checkpoint, status, { status.backup and "load_backup", "restart", "back" })
  end,
}

return dialogs
