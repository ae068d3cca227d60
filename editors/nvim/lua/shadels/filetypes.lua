local M = {}

-- Slang is `shaderslang`; the filetype `slang` is S-Lang, another language.
M.served = { 'shaderslang', 'hlsl', 'shaderlab' }

local HLSL_EXTENSIONS = { 'hlsl', 'hlsli', 'hlslinc', 'fx', 'fxh', 'compute', 'cginc', 'raytrace', 'usf', 'ush' }
local LINES_TO_SNIFF = 200

--- Unity and Godot both use `.shader`.
local function unity_or_godot(_, buffer)
  local lines = buffer and buffer > 0 and vim.api.nvim_buf_get_lines(buffer, 0, LINES_TO_SNIFF, false) or {}
  local is_unity = vim.iter(lines):any(function(line)
    return line:match('^%s*[Ss]hader%s*"') ~= nil
  end)
  return is_unity and 'shaderlab' or 'gdshader'
end

function M.register()
  local extensions = { slang = 'shaderslang', slangh = 'shaderslang', shader = unity_or_godot }
  for _, extension in ipairs(HLSL_EXTENSIONS) do
    extensions[extension] = 'hlsl'
  end
  vim.filetype.add({ extension = extensions })
end

return M
