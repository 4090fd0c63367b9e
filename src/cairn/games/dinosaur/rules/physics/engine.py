"""The only module that knows Rapier. Reach it through `hand.physics`, as it may be missing."""

import math
from collections.abc import Callable, Collection
from types import SimpleNamespace
from typing import Final

import numpy as np
import rapier3d as rapier

from cairn.games.dinosaur.components.box import Tool
from cairn.games.dinosaur.components.scene import DINOSAUR, SCENE, Pose, Vector
from cairn.games.dinosaur.rules.physics.film import Film
from cairn.games.dinosaur.rules.physics.frames import LONGEST_STRIKE
from cairn.games.dinosaur.rules.physics.outcome import Blow, Outcome
from cairn.games.dinosaur.rules.physics.rock import (
    Rock,
    across,
    axes_of,
    has_fallen,
    has_toppled,
    rounded,
)

GRAVITY = 40.0
STEPS_A_SECOND = 120
_WARM_UP_STEPS = 6
_STEPS_A_FRAME = 3
_STEPS_A_REST_CHECK = 12
_STILL = 0.002
_POSE_DIGITS = 6
_STIRRING = 1e-4  # a boulder with less energy takes half a second to move visibly

_STONE_FRICTION, _FLOOR_FRICTION, _TOOL_FRICTION = 0.35, 0.5, 0.5
_RESTITUTION = 0.15
_ANGULAR_DAMPING = 0.3
_BOULDER_MASS, _DINOSAUR_MASS = 1.0, 2.5
_FLOOR_REACH = 100.0

_TOOL_DEPTH = 0.4
_TOOL_TRAVEL = 0.5
_TOOL_STEPS = round(0.15 * STEPS_A_SECOND)
_TOOL_GAP = 0.01
_BACKSWING = 30.0

_TABLE, _PIECE, _TOOL = rapier.Group.GROUP_0, rapier.Group.GROUP_1, rapier.Group.GROUP_2
_TABLE_GROUPS: Final = rapier.InteractionGroups(_TABLE, _PIECE)
_PIECE_GROUPS: Final = rapier.InteractionGroups(_PIECE, rapier.Group.ALL)
_TOOL_GROUPS: Final = rapier.InteractionGroups(_TOOL, _PIECE)


def simulate(rock: Rock, tim: Vector, tool: Tool, blow: Blow, filmed: bool) -> Outcome:
    """Strikes the rock, and waits until all is at rest. Filming never changes the result."""
    return _on_one_thread(lambda: _simulate(rock, tim, tool, blow, filmed))


def _on_one_thread(job: Callable[[], Outcome]) -> Outcome:
    """Runs the job on the worker of a one-thread Rapier pool, where stepping a world is a call.

    From any other thread each step is handed to a worker and back, which adds a third to a strike's
    CPU time, and more to its delay on a busy machine. The only way onto a worker is an event's
    callback, so two overlapping sensors raise one. The job's exceptions come out of `step`.
    """
    done: list[Outcome] = []
    world = rapier.PhysicsWorld()
    world.set_num_threads(1)
    world.event_handler = SimpleNamespace(handle_collision_event=lambda *_: done.append(job()))
    sensor = (
        rapier.Collider.ball(1).sensor(True).active_events(rapier.ActiveEvents.COLLISION_EVENTS)
    )
    for _ in range(2):
        world.add_body(rapier.RigidBody.dynamic(), [sensor])
    world.step()
    (outcome,) = done
    return outcome


def _simulate(rock: Rock, tim: Vector, tool: Tool, blow: Blow, filmed: bool) -> Outcome:
    table = Table(rock, tim)
    table.run(_WARM_UP_STEPS)
    landed = table.swing(tool, blow)
    if landed is None:
        standing = tuple(zip(rock.boulders, rock.poses, strict=True))
        return Outcome(blow=blow, missed=True, standing=standing, dinosaur=rock.dinosaur)
    film = Film(table.poses(), _STEPS_A_FRAME / STEPS_A_SECOND) if filmed else None
    fallen: dict[int, Pose] = {}
    while True:
        poses = {body: _kept(pose) for body, pose in table.settle(film).items()}
        dinosaur = poses.pop(DINOSAUR)
        down = {boulder: pose for boulder, pose in poses.items() if has_fallen(pose)}
        fallen |= down
        if has_toppled(dinosaur) or not table.props_up_rock(down):
            break
        # D11: one that falls when the fallen ones are cleared counts with them.
        table.clear(down)
    return Outcome(
        blow=landed,
        standing=tuple(placed for placed in poses.items() if placed[0] not in fallen),
        fallen=tuple(sorted(fallen.items())),
        dinosaur=dinosaur,
        toppled=has_toppled(dinosaur),
        tim_hit=table.tim_hit_at is not None,
        frames=film.frames(table.tim_hit_at) if film else None,
    )


class Table:
    """A Rapier world. One that ran on would drift from the record, so each strike has its own."""

    def __init__(self, rock: Rock, tim: Vector) -> None:
        self.tim_hit_at: float | None = None
        self._steps = 0
        self._world = world = rapier.PhysicsWorld(gravity=(0, -GRAVITY, 0))
        world.physics_pipeline.counters.disable()
        solver = world.integration_parameters
        solver.dt = 1 / STEPS_A_SECOND
        solver.num_solver_iterations = 4
        solver.normalized_prediction_distance = 0.01
        solver.max_ccd_substeps = 0
        self._touches = rapier.ChannelEventCollector()
        world.event_handler = self._touches  # type: ignore[assignment]  # its stubs miss this
        self._furnish(tim)
        self._handles = {
            boulder: self._add_piece(pose, [_BOULDER])
            for boulder, pose in zip(rock.boulders, rock.poses, strict=True)
        }
        self._handles[DINOSAUR] = self._add_piece(rock.dinosaur, _DINOSAUR_PARTS)
        self._bodies = {body: world.rigid_bodies[handle] for body, handle in self._handles.items()}
        self._tool: tuple[rapier.RigidBodyHandle, Vector] | None = None

    def _furnish(self, tim: Vector) -> None:
        width, height, depth = SCENE.pedestal
        floor = rapier.Collider.cuboid(_FLOOR_REACH, 2, _FLOOR_REACH).translation((0, -2, 0))
        pedestal = rapier.Collider.cuboid(width / 2, height / 2, depth / 2)
        figure = (
            rapier.Collider.cylinder(SCENE.tim_height / 2, SCENE.tim_radius)
            .translation((tim[0], SCENE.tim_height / 2, tim[2]))
            .active_events(rapier.ActiveEvents.COLLISION_EVENTS)
        )
        for collider, friction in (
            (floor, _FLOOR_FRICTION),
            (pedestal.translation((0, height / 2, 0)), _STONE_FRICTION),
            (figure, _STONE_FRICTION),
        ):
            self._world.add_collider(_made_of(collider, friction, _TABLE_GROUPS))

    def _add_piece(self, pose: Pose, parts: list[rapier.ColliderBuilder]) -> rapier.RigidBodyHandle:
        position = rapier.Isometry3(pose[:3], rapier.Rotation3.from_tuple(pose[3:]))
        builder = rapier.RigidBody.dynamic().position(position).angular_damping(_ANGULAR_DAMPING)
        body = builder.build()
        body.activation = _LIGHT_SLEEP
        return self._world.add_body(body, list(parts))

    def poses(self, only_stirring: bool = False) -> dict[int, Pose]:
        return {
            number: body.translation.to_tuple() + body.rotation.to_tuple()
            for number, body in self._bodies.items()
            if not only_stirring or body.kinetic_energy() > _STIRRING
        }

    def run(self, steps: int) -> None:
        for _ in range(steps):
            self._world.step()
            self._steps += 1
            if self._tool:
                self._follow_tool(*self._tool)

    def swing(self, tool: Tool, blow: Blow) -> Blow | None:
        """Sets the tool going just before contact, and starts the clock. None for a miss."""
        direction = np.array(blow.direction)
        level_with_rock = blow.point - direction * np.dot(blow.point, direction)
        start = level_with_rock - direction * _BACKSWING
        turn = rapier.Rotation3.face_toward(blow.direction, across(blow.direction)[1])
        shape = rapier.SharedShape.cuboid(tool.width / 2, tool.height / 2, _TOOL_DEPTH / 2)
        self._world.update_query_pipeline()
        hit = self._world.query_pipeline.cast_shape(
            rapier.Isometry3(rounded(start, _POSE_DIGITS), turn),
            blow.direction,
            shape,
            rapier.ShapeCastOptions(max_time_of_impact=2 * _BACKSWING),
            rapier.QueryFilter.only_dynamic(),
        )
        if hit is None:
            return None
        centre = start + direction * (hit[1].time_of_impact - _TOOL_GAP)
        origin = rounded(centre, _POSE_DIGITS)
        body = (
            rapier.RigidBody.dynamic()
            .position(rapier.Isometry3(origin, turn))
            .linvel(rounded(direction * blow.speed, _POSE_DIGITS))
            .gravity_scale(0)
            .enabled_rotations((False, False, False))
        )
        head = _made_of(rapier.Collider.new(shape).mass(tool.mass), _TOOL_FRICTION, _TOOL_GROUPS)
        self._tool, self._steps = (self._world.add_body(body, [head]), origin), 0
        self._shake(tool.shake * blow.speed / SCENE.fastest)
        return blow.model_copy(update={"point": rounded(centre + direction * _TOOL_DEPTH / 2, 3)})

    def _shake(self, spin: float) -> None:
        """Rocks the dinosaur about its foot, towards its lean: a modelled effect, not a contact."""
        dinosaur = self._bodies[DINOSAUR]
        foot, _, forward = axes_of(dinosaur.translation.to_tuple() + dinosaur.rotation.to_tuple())
        turn = rapier.Vec3(*foot) * math.copysign(spin, -forward[1])
        arm = rapier.Vec3(*dinosaur.center_of_mass.to_tuple()) - dinosaur.translation
        dinosaur.angvel = dinosaur.angvel + turn
        dinosaur.linvel = dinosaur.linvel + turn.cross(arm)

    def _follow_tool(self, handle: rapier.RigidBodyHandle, origin: Vector) -> None:
        travelled = math.dist(self._world.rigid_bodies[handle].translation.to_tuple(), origin)
        if travelled >= _TOOL_TRAVEL or self._steps >= _TOOL_STEPS:
            self._world.remove_body(handle)
            self._tool = None

    def settle(self, film: Film | None) -> dict[int, Pose]:
        """Runs until all sleeps, two checks in a row find it still, or time is up."""
        poses, quiet_checks = self.poses(), 0
        while quiet_checks < 2 and self._steps < LONGEST_STRIKE * STEPS_A_SECOND:
            for frames_left in reversed(range(_STEPS_A_REST_CHECK // _STEPS_A_FRAME)):
                self.run(_STEPS_A_FRAME)
                self._watch_tim()
                if film and frames_left:
                    film.add(self.poses(only_stirring=True))
            earlier, poses = poses, self.poses()
            if film:
                film.add(poses)
            still = all(math.dist(pose, earlier[body]) < _STILL for body, pose in poses.items())
            quiet_checks = quiet_checks + 1 if still else 0
            if not self._world.active_bodies():
                break
        return poses

    def _watch_tim(self) -> None:
        for touch in self._touches.drain_collision_events():
            if touch.started and self.tim_hit_at is None:
                parts = self._bodies[DINOSAUR].colliders
                if touch.collider1 not in parts and touch.collider2 not in parts:
                    self.tim_hit_at = self._steps / STEPS_A_SECOND

    def props_up_rock(self, fallen: Collection[int]) -> bool:
        """Whether one of these boulders touches a piece that has not fallen."""
        standing = {
            collider
            for number, body in self._bodies.items()
            if number not in fallen
            for collider in body.colliders
        }
        return any(
            pair.has_any_active_contact
            and not standing.isdisjoint((pair.collider1, pair.collider2))
            for boulder in fallen
            for pair in self._world.narrow_phase.contact_pairs_with(
                self._bodies[boulder].colliders[0]
            )
        )

    def clear(self, fallen: Collection[int]) -> None:
        """Takes fallen boulders away."""
        for boulder in fallen:
            del self._bodies[boulder]
            self._world.remove_body(self._handles.pop(boulder))
        self._world.wake_up_all()


def _made_of(
    collider: rapier.ColliderBuilder, friction: float, groups: rapier.InteractionGroups
) -> rapier.ColliderBuilder:
    return collider.friction(friction).restitution(_RESTITUTION).collision_groups(groups)


def _kept(pose: Pose) -> Pose:
    """A pose as the record keeps it. The next strike starts from just this."""
    x, y, z, i, j, k, w = [round(part * 10**_POSE_DIGITS) / 10**_POSE_DIGITS for part in pose]
    return x, y, z, i, j, k, w


def _dinosaur_parts() -> list[rapier.ColliderBuilder]:
    density = _DINOSAUR_MASS / sum(math.prod(part.size) for part in SCENE.dinosaur)
    boxes = (
        rapier.Collider.cuboid(*(side / 2 for side in part.size)).translation(part.centre)
        for part in SCENE.dinosaur
    )
    return [_made_of(box.density(density), _STONE_FRICTION, _PIECE_GROUPS) for box in boxes]


def _light_sleep() -> rapier.RigidBodyActivation:
    """Lets a still rock drop out of the solver early, which nearly halves a strike's cost."""
    activation = rapier.RigidBodyActivation()
    activation.linear_threshold = activation.angular_threshold = 0.05
    activation.time_until_sleep = 0.1
    return activation


_LIGHT_SLEEP: Final = _light_sleep()
# Sharp edges would catch on the seams, and drag the layer below along.
_CORE = 0.5 - SCENE.boulder_rounding
_CUBE = rapier.Collider.round_cuboid(_CORE, _CORE, _CORE, SCENE.boulder_rounding)
_BOULDER: Final = _made_of(_CUBE.mass(_BOULDER_MASS), _STONE_FRICTION, _PIECE_GROUPS)
_DINOSAUR_PARTS: Final = _dinosaur_parts()
