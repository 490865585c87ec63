-- The grades of the mode `master`, and the time that each hundred levels took. The numbers are `rules.master_grading`.

local grades = {}

local SECTION = 100

---The time at which each section so far was finished.
---@param well Well
---@return number[]
function grades.section_ends(well) return well.mode_memory.section_ends or {} end

---@param well Well
---@return string grade
---@return number? points what the next one needs, if points alone can earn it
function grades.of(well)
  if well.mode_memory.trials_passed == #rules.master_grading.trials then return "GM" end
  local list, reached = rules.master_grading.grades, 1
  while list[reached + 1] and well.score >= list[reached + 1].points do
    reached = reached + 1
  end
  return list[reached].name, list[reached + 1] and list[reached + 1].points
end

---Each trial is judged once, as its level is reached. After a failure the later ones no longer count.
---@param well Well
local function judge_trials(well)
  local trial = rules.master_grading.trials[(well.mode_memory.trials_judged or 0) + 1]
  if not trial or well.level < trial.level then return end
  well.mode_memory.trials_judged = (well.mode_memory.trials_judged or 0) + 1
  if well.score >= trial.points and well:seconds() <= trial.seconds then
    well.mode_memory.trials_passed = (well.mode_memory.trials_passed or 0) + 1
  end
  judge_trials(well)
end

-- Only a clear takes the level past a hundred, or raises the score.
on("locked", function(e)
  local well = state.wells[e.player]
  local ends = grades.section_ends(well)
  while #ends < (well.level >= 999 and 10 or well.level // SECTION) do
    table.insert(ends, well:seconds())
  end
  judge_trials(well)
  local grade = grades.of(well)
  if grade ~= (well.mode_memory.grade or rules.master_grading.grades[1].name) then
    emit("announce", { player = e.player, text = "Grade " .. grade })
  end
  well.mode_memory.section_ends, well.mode_memory.grade = ends, grade
end, 150)

on("finish", function(e) table.insert(e.stats, 1, { "Grade", (grades.of(state.wells[1])) }) end)

return grades
