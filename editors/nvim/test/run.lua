-- Usage: nvim --clean --headless -l run.lua [PART OF A TEST'S NAME]

local Editor = dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'editor.lua'))

local FINDINGS = [[vim.tbl_map(function(each)
  return each.code .. ' ' .. vim.api.nvim_buf_get_text(0, each.lnum, each.col, each.end_lnum, each.end_col, {})[1]
end, vim.diagnostic.get(0))]]
local DIMMED = [[vim.tbl_map(function(mark)
  local lines = vim.api.nvim_buf_get_text(0, mark[2], mark[3], mark[4].end_row, mark[4].end_col, {})
  return vim.trim(table.concat(lines, '\n'))
end, vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_create_namespace('shadels.inactive'), 0, -1, { details = true }))]]
local BUFFER = [[table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false), '\n')]]
local POPUP = [[table.concat(vim.tbl_map(function(item) return item.abbr end, vim.fn.complete_info().items), ' ')]]
local FLOAT = [[(function(window)
  return window and table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false), '\n') or ''
end)(vim.b.lsp_floating_preview)]]
local MESSAGES = [[vim.fn.execute('messages')]]

-- A picker that shows its choices in `_G.choices` and waits for `_G.choose(label)`, as the built-in one would block.
local PREFERENCES = [[
vim.o.completeopt = 'menuone,noselect'
vim.o.cmdheight = 5
vim.ui.select = function(items, options, on_choice)
  local labels = vim.tbl_map(options.format_item, items)
  _G.choices = table.concat(labels, '\n')
  _G.choose = function(label) on_choice(items[vim.fn.index(labels, label) + 1]) end
end
]]

local failures, editors = 0, {}

local function start(init, env)
  table.insert(editors, Editor.start(PREFERENCES .. init, env))
  return editors[#editors]
end

local function on_runtimepath(plugin)
  return ('vim.opt.runtimepath:append(%q)\n'):format(plugin or Editor.plugin)
end

local function editing(name)
  local editor = start(on_runtimepath())
  editor:open(name)
  return editor
end

--- A repository with the plugin in its usual folder, and no server.
local function bare_clone()
  local clone = vim.fn.tempname()
  vim.fn.mkdir(clone .. '/editors', 'p')
  vim.system({ 'cp', '-R', Editor.plugin, clone .. '/editors/nvim' }):wait()
  return clone
end

local function test(name, body)
  if not name:find(arg[1] or '', 1, true) then
    return
  end
  local passed, reason = pcall(body)
  io.write(passed and 'ok    ' or 'FAIL  ', name, '\n', passed and '' or reason .. '\n')
  failures = failures + (passed and 0 or 1)
  while #editors > 0 do
    table.remove(editors):stop()
  end
end

test('each finding is shown once, on its own characters', function()
  local editor = editing('blur.slang')
  editor:expect(FINDINGS, { 'unknown-attribute unrol' })
  editor:open('sky.hlsl')
  editor:expect(FINDINGS, { 'undefined-name veiw' })
end)

for _, name in ipairs({ 'blur.slang', 'sky.hlsl' }) do
  test('an attribute and its value are completed in ' .. name, function()
    local editor = editing(name)
    editor:type('GO[shad<C-x><C-o>')
    editor:expect_text(POPUP, 'shader')
    editor:type('<C-e>er("comp<C-x><C-o>')
    editor:expect_text(POPUP, 'compute')
    editor:type('<C-n><C-y>")]<Esc>')
    editor:expect('vim.fn.getline(".")', '[shader("compute")]')
  end)
end

test('hover explains an attribute', function()
  local editor = editing('blur.slang')
  editor:type('/numthreads<CR>K')
  editor:expect_text(FLOAT, '64 threads')
end)

test('a quick fix mends the finding', function()
  local editor = editing('blur.slang')
  editor:expect(FINDINGS, { 'unknown-attribute unrol' })
  editor:type('/unrol<CR>gra')
  editor:expect_text('_G.choices or ""', 'Change to `unroll`')
  editor:lua('_G.choose("Change to `unroll`")')
  editor:expect('vim.fn.getline(".")', '    /* é😀 */ [unroll]')
  editor:expect(FINDINGS, {})
end)

test('rename reaches a file that is not open', function()
  local editor = editing('blur.slang')
  editor:type('/tapWeight<CR>:lua vim.lsp.buf.rename("falloff")<CR>')
  editor:expect('vim.fn.getline(".")', '        sum += /* é😀 */ falloff(i);')
  editor:open('weights.slang')
  editor:expect_text(BUFFER, 'public float falloff(int tap)')
end)

test('a variant changes the findings and the dimmed code', function()
  local editor = editing('blur.slang')
  editor:expect(DIMMED, { '[flaten] if (sum > 1) sum = 1;' })
  editor:expect('vim.fn.getcompletion("ShadelsVariant f", "cmdline")', { 'final' })
  editor:type(':ShadelsVariant<CR>')
  editor:expect('_G.choices', 'draft (active)\nfinal')
  editor:lua('_G.choose("final")')
  editor:expect(FINDINGS, { 'unknown-attribute unrol', 'unknown-attribute flaten' })
  editor:expect(DIMMED, { 'sum = saturate(sum);' })
  editor:type(':ShadelsVariant!<CR>')
  editor:expect(FINDINGS, { 'unknown-attribute unrol' })
  editor:type(':ShadelsVariant final<CR>')
  editor:expect(DIMMED, { 'sum = saturate(sum);' })
  editor:type(':ShadelsVariant nightly<CR>')
  editor:expect_text(MESSAGES, 'there is no variant `nightly`')
end)

test('dimming follows an edit', function()
  local editor = editing('sky.hlsl')
  editor:type('ggO#if 0<CR>int é;<CR>#endif<Esc>')
  editor:expect(DIMMED, { 'int é;' })
  editor:type('ggf0r1')
  editor:expect(DIMMED, {})
end)

test('inspection shows the interface', function()
  local editor = editing('blur.slang')
  editor:type(':ShadelsInspect<CR>')
  editor:expect('vim.bo.buftype', 'nofile')
  editor:expect_text(BUFFER, 'compute')
  editor:type('q')
  editor:expect('vim.fn.winnr("$")', 1)
end)

test('settings reach the server', function()
  local settings = [[vim.lsp.config('shadels', { settings = { shadels = { defines = { 'FINAL' } } } })]]
  local editor = start(on_runtimepath() .. settings)
  editor:open('blur.slang')
  editor:expect(FINDINGS, { 'unknown-attribute unrol', 'unknown-attribute flaten' })
end)

test('HLSL has highlighting and comments', function()
  local editor = editing('sky.hlsl')
  editor:expect('vim.fn.synIDattr(vim.fn.synIDtrans(vim.fn.synID(1, 1, 1)), "name")', 'Type')
  editor:type('Ggcc')
  editor:expect('vim.fn.getline(".")', '// void unfinished() {}')
end)

test('file types', function()
  local editor = start(on_runtimepath())
  for _, case in ipairs({
    { 'a.slangh', '', 'shaderslang' },
    { 'a.usf', '', 'hlsl' },
    { 'a.compute', '', 'hlsl' },
    { 'unity.shader', 'Shader "Unlit/Flat" {}', 'shaderlab' },
    { 'godot.shader', 'shader_type spatial;', 'gdshader' },
    { 'a.sl', '', 'slang' },
  }) do
    vim.fn.writefile({ case[2] }, vim.fs.joinpath(editor.project, case[1]))
    editor:type((':edit %s<CR>'):format(case[1]))
    editor:expect('{ vim.fn.expand("%:t"), vim.bo.filetype }', { case[1], case[3] })
  end
  editor:expect('#vim.lsp.get_clients({ bufnr = 0 })', 0)
end)

test('the health check and the help are found', function()
  local editor = editing('blur.slang')
  editor:type(':checkhealth shadels<CR>')
  editor:expect_text(BUFFER, 'OK running for')
  editor:expect_text(BUFFER, '/.venv/bin/shadels')
  editor:expect(BUFFER .. ':match("ERROR") == nil', true)
  editor:type(':help :ShadelsInspect<CR>')
  editor:expect_text('vim.fn.getline(".")', '*:ShadelsInspect*')
end)

test('a missing server is reported, and none is taken from the project', function()
  local editor = start(on_runtimepath(bare_clone() .. '/editors/nvim'), { PATH = '.' })
  vim.uv.fs_symlink(Editor.checkout .. '/.venv/bin/shadels', editor.project .. '/shadels')
  editor:type(':edit blur.slang<CR>')
  editor:expect_text(MESSAGES, 'cannot find the server; see :checkhealth shadels')
  editor:type(':checkhealth shadels<CR>')
  editor:expect_text(BUFFER, 'pip install')
end)

test('setup() serves a plugin manager that loads after start-up', function()
  local editor = start('')
  editor:expect('vim.v.vim_did_enter', 1)
  editor:lua(on_runtimepath() .. [[require('shadels').setup()]])
  editor:open('sky.hlsl')
  editor:expect(FINDINGS, { 'undefined-name veiw' })
end)

if vim.pack then
  test('vim.pack installs it from a repository, with the server on PATH', function()
    local clone = bare_clone()
    local commit = 'git init -q && git add . && git -c user.name=t -c user.email=t@localhost commit -qm plugin'
    assert(vim.system({ 'sh', '-c', commit }, { cwd = clone }):wait().code == 0)
    local init = ([[
      vim.pack.add({ { src = %q, name = 'shadels' } }, { confirm = false })
      vim.opt.runtimepath:append(vim.pack.get({ 'shadels' })[1].path .. '/editors/nvim')
    ]]):format(clone)
    local editor = start(init, { PATH = Editor.checkout .. '/.venv/bin:' .. vim.env.PATH })
    editor:expect('vim.v.vim_did_enter', 1)
    editor:open('sky.hlsl')
    editor:expect(FINDINGS, { 'undefined-name veiw' })
  end)
end

os.exit(failures == 0 and 0 or 1)
