local ffi, scarp = require("ffi"), require("scarp")
local terrain, world, ball
local info = ffi.new("scarp_info")
local ground, art -- a static body, and the level's picture
local fixtures = {} -- by the ids of their shapes

local function check(status)
    if status < 0 then error(ffi.string(scarp.scarp_error())) end
end

local function shapeOf(from)
    local points = {}
    for i = 0, from.count - 1 do
        points[2 * i + 1], points[2 * i + 2] = from.points[i].x, from.points[i].y
    end
    if from.count > 2 then return love.physics.newPolygonShape(points) end
    local edge = love.physics.newEdgeShape(unpack(points))
    edge:setPreviousVertex(from.before.x, from.before.y)
    edge:setNextVertex(from.after.x, from.after.y)
    return edge
end

-- LÖVE cannot change the ghost vertices of a fixture's edge, so such a shape is made anew too.
local function followShapes()
    local update = ffi.new("scarp_shape_update", ffi.sizeof("scarp_shape_update"))
    check(scarp.scarp_take_shape_update(terrain, update))
    for i = 0, update.removed_count - 1 do
        local id = tonumber(update.removed[i])
        fixtures[id]:destroy()
        fixtures[id] = nil
    end
    for i = 0, update.added_count + update.reghosted_count - 1 do
        local id = tonumber(update.ids[i])
        if fixtures[id] then fixtures[id]:destroy() end
        fixtures[id] = love.physics.newFixture(ground, shapeOf(update.shapes[i]))
    end
    ball:setAwake(true)
end

local function followPixels()
    local areas, count = ffi.new("const scarp_area*[1]"), ffi.new("int32_t[1]")
    check(scarp.scarp_take_changed_pixels(terrain, areas, count))
    for i = 0, count[0] - 1 do
        local area = areas[0][i]
        local pixels = love.image.newImageData(area.width, area.height)
        check(scarp.scarp_read_pixels(terrain, area, -1, pixels:getFFIPointer(), pixels:getSize()))
        art:replacePixels(pixels, 1, 1, area.x, area.y)
    end
end

local function followTerrain()
    followShapes()
    if art then followPixels() end
end

local function blast(x, y)
    local center = ffi.new("scarp_vec2[1]", {{x, y}})
    local circle = ffi.new("scarp_stencil", ffi.sizeof("scarp_stencil"), 1, center, 48)
    local scorching = ffi.new("scarp_dig_options", ffi.sizeof("scarp_dig_options"), 0, 8)
    check(scarp.scarp_dig(terrain, circle, scorching, nil))
    followTerrain()
end

-- The first spawn point or dynamic object, or else above the middle.
local function start()
    local object = ffi.new("scarp_object")
    for i = 0, info.object_count - 1 do
        check(scarp.scarp_get_object(terrain, i, object))
        if ffi.string(object.kind) == "spawn" or ffi.string(object.body) == "dynamic" then
            return object.center.x, object.center.y
        end
    end
    return info.width / 2, 0
end

local function settle(when)
    for _ = 1, 600 do world:update(1 / 60) end
    local outcome = ball:getY() > info.height and "falls out of the level" or "rests at %.1f"
    print(("%s, the ball " .. outcome):format(when, ball:getY()))
end

local function zoom()
    return math.min(love.graphics.getWidth() / info.width, love.graphics.getHeight() / info.height)
end

function love.mousepressed(x, y) blast(x / zoom(), y / zoom()) end

function love.load(arguments)
    local handle = ffi.new("scarp_terrain*[1]")
    check(scarp.scarp_load(arguments[1], handle))
    terrain = ffi.gc(handle[0], scarp.scarp_free)
    check(scarp.scarp_get_info(terrain, info))
    love.physics.setMeter(info.pixels_per_meter)
    world = love.physics.newWorld(info.gravity.x * info.pixels_per_meter, info.gravity.y * info.pixels_per_meter)
    local x, y = start()
    ball = love.physics.newBody(world, x, y, "dynamic")
    ball:setFixedRotation(true) -- so that it does not roll away
    love.physics.newFixture(ball, love.physics.newCircleShape(10))
    ground = love.physics.newBody(world, 0, 0)
    if not HEADLESS then
        art = love.graphics.newImage(love.image.newImageData(info.width, info.height))
        love.graphics.setBackgroundColor(0.17, 0.24, 0.33)
    end
    followTerrain()
    if HEADLESS then
        settle("at first")
        blast(ball:getX(), ball:getY() + 10)
        settle("after the blast")
        love.event.quit()
    end
end

function love.update(seconds) world:update(seconds) end

function love.draw()
    love.graphics.scale(zoom())
    love.graphics.draw(art)
    love.graphics.circle("fill", ball:getX(), ball:getY(), 10)
end
