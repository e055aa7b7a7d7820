local ffi, scarp = require("ffi"), require("scarp")
local terrain, world, ball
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

function love.mousepressed(x, y)
    check(scarp.scarp_carve(terrain, x, y, 48))
    followTerrain()
end

local function settle()
    for _ = 1, 300 do world:update(1 / 60) end
    print(("rests at %.1f"):format(ball:getY()))
end

function love.load(arguments)
    local handle = ffi.new("scarp_terrain*[1]")
    check(scarp.scarp_load(arguments[1], handle))
    terrain = ffi.gc(handle[0], scarp.scarp_free)
    love.physics.setMeter(32)
    world = love.physics.newWorld(0, 9.8 * 32)
    ball = love.physics.newBody(world, 320, 100, "dynamic")
    love.physics.newFixture(ball, love.physics.newCircleShape(10))
    followTerrain()
    if HEADLESS then
        settle()
        love.mousepressed(320, 240)
        settle()
        love.event.quit()
    end
end

function love.update(seconds) world:update(seconds) end

function love.draw()
    for _, body in pairs(bodies) do
        for _, fixture in ipairs(body:getFixtures()) do love.graphics.line(fixture:getShape():getPoints()) end
    end
    love.graphics.circle("fill", ball:getX(), ball:getY(), 10)
end
