-- A campaign, as its profile keeps it. It is all under one key, so each change is stored whole or not at all.

local course = require("scripts/campaign/course")
local kit = require("interface/kit")
local stock = require("interface/stock")

local KEY, VERSION = "campaign", 1

---@class Best The best of each figure, over all of a mission's wins.
---@field time number
---@field kills integer
---@field side integer Side goals done, out of the next.
---@field sides integer
---@field logs table<string, boolean>

---@class Campaign
---@field version integer
---@field difficulty string
---@field build Build
---@field parts table<string, boolean> Those that are unlocked.
---@field fresh table<string, boolean> Those unlocked since the last mission began.
---@field ranks table<string, integer>
---@field perks table<string, boolean>
---@field scrap integer Unspent, like the next.
---@field experience integer
---@field best Best[] One for each mission that has been won.
---@field runs integer How many times a mission has been started.
---@field current { mission: integer, run: integer }? The mission that has been started and not won.
---@field ending string? The last that was chosen.

---@class Win: Best
---@field mission integer
---@field scrap integer
---@field experience integer
---@field found table<string, boolean> Parts.
---@field ending string?

---@class Progress: Keeper
local progress = {}

progress.PROFILES = { "campaign-1", "campaign-2", "campaign-3" }

---@return Campaign
local function new_campaign()
  return {
    version = VERSION, difficulty = "normal", build = course.FIRST_BUILD, parts = stock.parts_in(course.FIRST_BUILD),
    fresh = {}, ranks = {}, perks = {}, scrap = 0, experience = 0, best = {}, runs = 0,
  }
end

---@param campaign any
---@return "missing"|"ok"|"unusable"|"newer"
local function condition_of(campaign)
  if campaign == nil then return "missing" end
  if type(campaign) ~= "table" or not math.type(campaign.version) then return "unusable" end
  if campaign.version > VERSION then return "newer" end
  for field, value in pairs(new_campaign()) do
    if type(campaign[field]) ~= type(value) then return "unusable" end
  end
  return "ok"
end

--- Of a profile's file, and of the campaign in it.
---@param name string
---@return FileStatus
function progress.status(name)
  local status = profile.status(name)
  if status.state == "missing" and status.backup then status.state = "unusable" end
  if status.state == "ok" then status.state = condition_of(profile.get(KEY, name)) end
  return status
end

--- A copy, or nil if there is none that can be used.
---@param name string? With nil, it is the open profile.
---@return Campaign?
function progress.of(name)
  local campaign = profile.get(KEY, name)
  return condition_of(campaign) == "ok" and campaign or nil
end

---@return boolean
function progress.is_open()
  return progress.of() ~= nil
end

--- In the open profile, which must have none.
function progress.create()
  profile.set(KEY, new_campaign())
end

--- Puts a profile's backup in its place. The engine sets a file aside only if it cannot read it, so a campaign that
--- only this script cannot read is carried over under another key.
---@param name string
---@return string? failure
function progress.restore(name)
  local unread, kept = profile.get(KEY, name), profile.get("kept", name) or {}
  local failure = profile.restore(name)
  if failure or unread == nil then return failure end
  table.insert(kept, unread)
  profile.set("kept", kept, name)
end

---@param edit fun(campaign: Campaign)
local function change(edit)
  local campaign = progress.of()
  edit(campaign)
  profile.set(KEY, campaign)
end

--- The mission under way, or else the first that has not been won, or else the last.
---@param campaign Campaign
---@return integer
function progress.next_mission(campaign)
  return campaign.current and campaign.current.mission or math.min(#campaign.best + 1, #course.MISSIONS)
end

--- For a build's `upgrades`.
---@param only table<string, boolean>? These parts, or with nil all.
---@return string[]
function progress.upgrades(only)
  local ranks, upgrades = progress.of().ranks, {}
  for _, part in ipairs(stock.list(only or ranks)) do
    for _ = 1, ranks[part.id] or 0 do table.insert(upgrades, part.id) end
  end
  return upgrades
end

function progress.build()
  local campaign = progress.of()
  campaign.build.upgrades = progress.upgrades()
  if stock.is_legal(campaign.build) then return campaign.build end
  local first = { upgrades = campaign.build.upgrades }
  for field, value in pairs(course.FIRST_BUILD) do first[field] = value end
  return first
end

function progress.keep_build(build)
  change(function(campaign) campaign.build = build end)
end

function progress.stock()
  local unlocked = progress.of().parts
  return stock.of(function(part) return unlocked[part] end)
end

function progress.difficulty()
  return progress.of().difficulty
end

function progress.keep_difficulty(difficulty)
  change(function(campaign) campaign.difficulty = difficulty end)
end

function progress.options()
  local campaign, build, perks = progress.of(), progress.build(), {}
  build.upgrades = progress.upgrades(stock.parts_in(build))
  for perk in pairs(campaign.perks) do table.insert(perks, perk) end
  return { build = build, perks = perks, difficulty = campaign.difficulty, run = campaign.runs }
end

--- In scrap, or nil if the part has all its ranks.
---@param campaign Campaign
---@param part string
---@return integer?
function progress.rank_cost(campaign, part)
  return course.RANK_COSTS[(campaign.ranks[part] or 0) + 1]
end

--- In experience, or nil if all have been bought.
---@param campaign Campaign
---@return integer?
function progress.perk_cost(campaign)
  local owned = kit.size_of(campaign.perks)
  return owned < #course.PERKS and course.experience_for(owned + 1) - course.experience_for(owned) or nil
end

---@param part string
---@return boolean bought
function progress.buy_rank(part)
  local cost = progress.rank_cost(progress.of(), part)
  if not cost or cost > progress.of().scrap then return false end
  change(function(campaign)
    campaign.scrap, campaign.ranks[part] = campaign.scrap - cost, (campaign.ranks[part] or 0) + 1
  end)
  return true
end

---@param perk string
---@return boolean bought
function progress.buy_perk(perk)
  local before = progress.of()
  local cost = progress.perk_cost(before)
  if before.perks[perk] or not cost or cost > before.experience then return false end
  change(function(campaign) campaign.experience, campaign.perks[perk] = campaign.experience - cost, true end)
  return true
end

--- Numbers a new run, which takes the place of any that was under way.
---@param mission integer
function progress.begin(mission)
  change(function(campaign)
    campaign.runs, campaign.fresh = campaign.runs + 1, {}
    campaign.current = { mission = mission, run = campaign.runs }
  end)
end

---@param old Best?
---@param win Win
---@return Best
local function best_of(old, win)
  local best = old or { time = win.time, kills = 0, side = 0, logs = {} }
  best.time, best.kills = math.min(best.time, win.time), math.max(best.kills, win.kills)
  best.side, best.sides = math.max(best.side, win.side), win.sides
  for log in pairs(win.logs) do best.logs[log] = true end
  return best
end

--- Takes in a win and closes its run, so that no run counts twice.
---@param win Win
---@param run integer?
---@return table<string, boolean> unlocked
function progress.commit(win, run)
  local current = progress.is_open() and progress.of().current
  if not current or current.run ~= run or current.mission ~= win.mission then return {} end
  change(function(campaign)
    local function unlock(part)
      if not campaign.parts[part] then campaign.parts[part], campaign.fresh[part] = true, true end
    end
    for _, part in ipairs(course.MISSIONS[win.mission].rewards) do unlock(part) end
    for _, part in ipairs(stock.list(win.found)) do unlock(part.id) end
    campaign.scrap, campaign.experience = campaign.scrap + win.scrap, campaign.experience + win.experience
    campaign.best[win.mission] = best_of(campaign.best[win.mission], win)
    campaign.ending, campaign.current = win.ending or campaign.ending, nil
  end)
  return progress.of().fresh
end

return progress
