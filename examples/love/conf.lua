HEADLESS = arg[#arg] == "--headless"

function love.conf(t)
    t.window.title, t.window.width, t.window.height = "Click to carve", 640, 360
    t.modules.window, t.modules.graphics, t.modules.audio = not HEADLESS, not HEADLESS, false
end
