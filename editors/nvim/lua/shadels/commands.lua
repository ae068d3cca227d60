-- :ShadelsVariant and :ShadelsInspect.

local M = {}

local COMPLETION_TIMEOUT_MS = 2000

local function attached_client()
  return vim.lsp.get_clients({ name = 'shadels', bufnr = 0 })[1]
end

local function complain(message)
  vim.notify('shadels: ' .. message, vim.log.levels.WARN)
end

local function request(client, method, params, on_result)
  client:request(method, params, function(failure, result)
    if failure then
      complain(failure.message)
    else
      on_result(result)
    end
  end)
end

local function variants_query()
  return { command = 'shadels.listVariants', arguments = { vim.uri_from_bufnr(0) } }
end

local function select_variant(client, name)
  local params = { command = 'shadels.selectVariant', arguments = { name or vim.NIL } }
  request(client, 'workspace/executeCommand', params, function()
    vim.notify(name and 'shadels: variant ' .. name or 'shadels: back to the default variant')
  end)
end

local function pick_variant(client)
  request(client, 'workspace/executeCommand', variants_query(), function(offer)
    if #offer.variants == 0 then
      return complain('this file has no variants; declare them in shadels.toml')
    end
    local function describe(name)
      return name == offer.active and name .. ' (active)' or name
    end
    vim.ui.select(offer.variants, { prompt = 'Variant', format_item = describe }, function(name)
      if name then
        select_variant(client, name)
      end
    end)
  end)
end

local function switch_variant(client, command)
  if command.bang then
    select_variant(client, nil)
  elseif command.args ~= '' then
    select_variant(client, command.args)
  else
    pick_variant(client)
  end
end

local function complete_variant(typed)
  local client = attached_client()
  local reply = client and client:request_sync('workspace/executeCommand', variants_query(), COMPLETION_TIMEOUT_MS)
  return vim.tbl_filter(function(name)
    return vim.startswith(name, typed)
  end, reply and reply.result and reply.result.variants or {})
end

local function inspect(client)
  request(client, 'shadels/inspect', { textDocument = vim.lsp.util.make_text_document_params(0) }, function(report)
    local buffer = vim.api.nvim_create_buf(false, true)
    vim.api.nvim_buf_set_lines(buffer, 0, -1, false, vim.split(report.text, '\n', { trimempty = true }))
    vim.bo[buffer].modifiable = false
    vim.bo[buffer].bufhidden = 'wipe'
    vim.keymap.set('n', 'q', '<C-w>c', { buffer = buffer, desc = 'Close' })
    local window = vim.api.nvim_open_win(buffer, true, { split = 'below' })
    vim.wo[window].wrap = false
  end)
end

local function define(name, run, options)
  vim.api.nvim_create_user_command(name, function(command)
    local client = attached_client()
    if client then
      run(client, command)
    else
      complain('no server is attached to this buffer; see :checkhealth shadels')
    end
  end, options)
end

function M.register()
  define('ShadelsVariant', switch_variant, {
    desc = 'Switch the shader variant; with !, go back to the default',
    nargs = '?',
    bang = true,
    complete = complete_variant,
  })
  define('ShadelsInspect', inspect, { desc = "Show the shader's entry points, bindings and layouts" })
end

return M
