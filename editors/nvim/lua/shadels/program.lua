-- Finding the server.

local M = {}

local is_windows = vim.fn.has('win32') == 1
local this_file = vim.fn.resolve(vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p'))

--- The clone that holds this plugin, at editors/nvim.
M.checkout = vim.fn.fnamemodify(this_file, ':h:h:h:h:h')

--- The server in the clone's own environment, which matches this plugin, or else the one on PATH.
--- Never a bare name, which a relative entry of PATH could find in the project that is open.
---@return string
function M.find()
  local name = is_windows and 'shadels.exe' or 'shadels'
  local own = vim.fs.joinpath(M.checkout, '.venv', is_windows and 'Scripts' or 'bin', name)
  local candidates = { own }
  for folder in vim.gsplit(vim.env.PATH or '', is_windows and ';' or ':') do
    if vim.fn.isabsolutepath(folder) == 1 then
      table.insert(candidates, vim.fs.joinpath(folder, name))
    end
  end
  return vim.iter(candidates):find(function(path)
    return vim.fn.executable(path) == 1
  end) or own
end

function M.is_missing()
  local command = vim.lsp.config.shadels.cmd
  return type(command) == 'table' and vim.fn.executable(command[1]) == 0
end

return M
