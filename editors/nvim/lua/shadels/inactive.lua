-- Dimming the code that a false `#if` skips.

local M = {}

local namespace = vim.api.nvim_create_namespace('shadels.inactive')

local function define_highlight()
  vim.api.nvim_set_hl(0, 'ShadelsInactive', { link = 'Comment', default = true })
end

local function byte_position(buffer, position, encoding)
  local line = vim.api.nvim_buf_get_lines(buffer, position.line, position.line + 1, false)[1] or ''
  return { position.line, vim.str_byteindex(line, encoding, position.character, false) }
end

--- The handler of `shadels/inactiveRegions`.
function M.receive(_, regions, context)
  local client = vim.lsp.get_client_by_id(context.client_id)
  local buffer = vim.uri_to_bufnr(regions.uri)
  -- After a newer edit, the old marks have moved with the text, and are closer to the truth than these.
  if not client or not vim.api.nvim_buf_is_loaded(buffer) or regions.version ~= vim.lsp.util.buf_versions[buffer] then
    return
  end
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  for _, range in ipairs(regions.ranges) do
    local first = byte_position(buffer, range.start, client.offset_encoding)
    local last = byte_position(buffer, range['end'], client.offset_encoding)
    vim.api.nvim_buf_set_extmark(buffer, namespace, first[1], first[2], {
      end_row = last[1],
      end_col = last[2],
      strict = false,
      hl_group = 'ShadelsInactive',
      priority = vim.hl.priorities.diagnostics - 1,
    })
  end
end

function M.register(group)
  define_highlight()
  vim.api.nvim_create_autocmd('ColorScheme', { group = group, callback = define_highlight })
  vim.api.nvim_create_autocmd('LspDetach', {
    group = group,
    callback = function(event)
      local client = vim.lsp.get_client_by_id(event.data.client_id)
      if client and client.name == 'shadels' then
        vim.api.nvim_buf_clear_namespace(event.buf, namespace, 0, -1)
      end
    end,
  })
end

return M
