- id: shadels
  name: shadels
  description: Check Slang and HLSL shaders.
  entry: shadels check
  language: python
  files: (?i)\.(slang|slangh|hlsl|hlsli|shader|compute|cginc|raytrace|usf|ush|fx|fxh)$
  # One run reports a shared header's finding once, and uses all cores by itself.
  require_serial: true
