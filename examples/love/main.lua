local ffi, scarp = require("ffi"), require("scarp")
local terrain, world, ball
local info = ffi.new("scarp_info")
local bodies = {} -- by chunk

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

-- Gives each chunk that has changed a new static body.
local function followTerrain()
    local chunks, chunkCount = ffi.new("const int32_t*[1]"), ffi.new("int32_t[1]")
    local shapes, shapeCount = ffi.new("const scarp_shape*[1]"), ffi.new("int32_t[1]")
    check(scarp.scarp_take_changed_chunks(terrain, chunks, chunkCount))
    for i = 0, chunkCount[0] - 1 do
        local chunk = chunks[0][i]
        if bodies[chunk] then bodies[chunk]:destroy() end
        bodies[chunk] = love.physics.newBody(world, 0, 0)
        check(scarp.scarp_shapes_of(terrain, chunk, shapes, shapeCount))
        for k = 0, shapeCount[0] - 1 do love.physics.newFixture(bodies[chunk], shapeOf(shapes[0][k])) end
    end
    ball:setAwake(true)
end

local function blast(x, y)
    check(scarp.scarp_carve(terrain, x, y, 48))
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
    love.graphics.setLineWidth(1 / zoom())
    for _, body in pairs(bodies) do
        for _, fixture in ipairs(body:getFixtures()) do love.graphics.line(fixture:getShape():getPoints()) end
    end
    love.graphics.circle("fill", ball:getX(), ball:getY(), 10)
end
