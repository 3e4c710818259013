#include "world/objects/kinds.h"

#include <algorithm>

namespace scraplight::world {
namespace {

using assets::FileKind, assets::Table, assets::TableOf;

constexpr double kSmallestSize = 1e-3;
constexpr double kLargestSize = 1e5;
constexpr double kLongestLife = 1e6;
constexpr float kBreeze = 2;  // Metres a second of wind that the reach of particles allows for.

void check_scale(const SolidDesc& desc) {
  if (min_component(glm::abs(desc.scale)) < 1e-6F) throw Error("scale: none of its numbers may be 0");
}

const Table& modelled_table() {
  static const Table table =
      extend<SolidDesc, ObjectDesc>("", "", object_table())
          .field("model", &SolidDesc::model, "A glTF file. Its lights become members.", {.file = FileKind::kModel})
          .field("scale", &SolidDesc::scale, "Stretches the model and its shape. Members keep their places and sizes.",
                 {.min = -kLargestSize, .max = kLargestSize})
          .field("animation_speed", &SolidDesc::animation_speed, "How fast the model's animations loop. 0 holds them.",
                 {.min = 0, .max = 1000})
          .field("opacity", &SolidDesc::opacity, "How much of the model is seen. Its shadow stays, even at 0.",
                 {.min = 0, .max = 1})
          .field("damage", &SolidDesc::damage, "Lays its materials' damage maps over their bumps, and deepens those.",
                 {.min = 0, .max = 1})
          .field("tint", &SolidDesc::tint, "Multiplies the colour of its paint, but not of bare metal or what glows.",
                 {.min = 0, .max = 4, .color = true})
          .field("glow", &SolidDesc::glow, "Light that it gives off, most of all at its rim. It lights nothing else.",
                 {.min = 0, .max = 1000, .color = true})
          .field("shadow", &SolidDesc::shadow, "Whether the model blocks light, in the picture and for scripts.")
          .checked_by(check_scale);
  return table;
}

const Table& shaped_table() {
  static const Table table =
      extend<SolidDesc, SolidDesc>("", "", modelled_table())
          .field("shape", &SolidDesc::shape,
                 "What collides. `auto` is the shapes drawn in the model's file, or else a close fit.",
                 {.choices = {"auto", "none", "box", "sphere", "capsule", "cylinder", "hull", "pieces", "mesh"}})
          .field("size", &SolidDesc::size, "Of the shape, in metres, when there is no model. It is centred.",
                 {.min = kSmallestSize, .max = kLargestSize});
  return table;
}

const Table& colliding_table() {
  static const Table table =
      extend<SolidDesc, SolidDesc>("", "", shaped_table())
          .field("friction", &SolidDesc::friction, "Two bodies that touch use the product of theirs.",
                 {.min = 0, .max = 10})
          .field("bounce", &SolidDesc::bounce, "The share of speed that a hit keeps is the product of the two bodies'.",
                 {.min = 0, .max = 1});
  return table;
}

const Table& movable_table() {
  static const Table table = extend<SolidDesc, SolidDesc>("", "", colliding_table())
                                 .field("obstacle", &SolidDesc::obstacle, "Actors find their way round it, as a door.");
  return table;
}

/// The table of an object that is one of the renderer's or the mixer's descriptions as well.
template <class Desc, class Base>
TableOf<Desc> as_object(const Table& base) {
  TableOf<Desc> table = extend<Desc, ObjectDesc>(base.name, base.help, object_table());
  include_base<Base>(table, base);
  return table;
}

}  // namespace

float LightDesc::reach() const { return shape == LightKind::kDirectional || range == 0 ? kInfinity : range + sway; }

float ParticlesObjectDesc::reach() const {
  float farthest = 0;
  for (const assets::EmitterDesc& emitter : emitters) {
    const float life = std::max(emitter.lifetime.x, emitter.lifetime.y);
    const float coasting = emitter.drag > 0 ? std::min(life, emitter.mass / emitter.drag) : life;
    const float speed = std::max(emitter.speed.x, emitter.speed.y) + std::abs(emitter.gravity) * life;
    const float drift = (emitter.turbulence + (emitter.drag > 0 ? kBreeze : 0)) * life;
    const float width = std::ranges::max(emitter.size) * std::max(emitter.scale.x, emitter.scale.y);
    const float start = glm::length(emitter.position) + glm::length(emitter.shape_size) / 2;
    farthest = std::max(farthest, start + speed * coasting + drift + width);
  }
  return farthest;
}

bool is_styling(std::string_view field) {
  return field == "opacity" || field == "damage" || field == "tint" || field == "glow" || field == "shadow";
}

const Table& object_table() {
  static const Table table =
      TableOf<ObjectDesc>("", "")
          .field("script", &ObjectDesc::scripts, "Lua files whose handlers get its events.",
                 {.file = FileKind::kScript})
          .field("tags", &ObjectDesc::tags, "Words that scripts can find it by.")
          .field("enabled", &ObjectDesc::enabled, "If not, it and its members are not seen, heard or touched.")
          .field("lifetime", &ObjectDesc::lifetime,
                 "Seconds until it is removed. With 0 it stays, unless it is an effect or a sound that ends.",
                 {.min = 0, .max = kLongestLife})
          .field("mount", &ObjectDesc::mount, "For a member: the node of its owner's model that it is placed on.");
  return table;
}

const Table& static_table() {
  static const Table table = extend<StaticDesc, SolidDesc>(
      "static", "Scenery that stays where it is. Actors walk on it and round it.", colliding_table());
  return table;
}

const Table& kinematic_table() {
  static const Table table = extend<KinematicDesc, SolidDesc>(
      "kinematic", "Something that scripts move, and that pushes loose things aside.", movable_table());
  return table;
}

const Table& trigger_table() {
  static const Table table = extend<TriggerDesc, SolidDesc>(
      "trigger", "A region that tells its scripts what enters and leaves it.", shaped_table());
  return table;
}

const Table& dynamic_table() {
  static const Table table =
      extend<DynamicDesc, SolidDesc>("dynamic", "A loose thing that falls, rolls and piles up.", movable_table())
          .field("mass", &DynamicDesc::mass, "Kilograms.", {.min = 1e-3, .max = 1e7})
          .field("rolling_resistance", &DynamicDesc::rolling_resistance,
                 "The slope, as rise over run, down which it just rolls.", {.min = 0, .max = 10})
          .field("drag", &DynamicDesc::drag, "The share of its speed that the air takes in a second.",
                 {.min = 0, .max = 1});
  return table;
}

const Table& actor_table() {
  static const Table table =
      extend<ActorDesc, SolidDesc>(
          "actor", "A capsule that walks the level. Its origin is at its feet, and it faces -Z.", modelled_table())
          .field("radius", &ActorDesc::radius, "Metres.", {.min = 0.05, .max = 5})
          .field("height", &ActorDesc::height, "Metres.", {.min = 0.1, .max = 20})
          .field("speed", &ActorDesc::speed, "Metres a second.", {.min = 0, .max = 50})
          .field("acceleration", &ActorDesc::acceleration, "Metres a second squared.", {.min = 0.1, .max = 1000})
          .field("turn_speed", &ActorDesc::turn_speed, "Degrees a second.", {.min = 0, .max = 1e5, .degrees = true});
  return table;
}

const Table& light_table() {
  static const Table table =
      extend<LightDesc, ObjectDesc>("light", "A light, which casts shadows. A spot or a sun shines along its -Z.",
                                    object_table())
          .field("shape", &LightDesc::shape, "Which way it shines.", {.choices = {"directional", "point", "spot"}})
          .field("color", &LightDesc::color, "Multiplies the intensity.", {.min = 0, .max = 1000, .color = true})
          .field("intensity", &LightDesc::intensity, "Candela, or lux for a directional light.", {.min = 0})
          .field("range", &LightDesc::range, "Metres at which it has faded to nothing. 0 sets no limit.", {.min = 0})
          .field("inner_angle", &LightDesc::inner_angle, "A spot's half-angle of full brightness, in degrees.",
                 {.min = 0, .max = 180, .degrees = true})
          .field("outer_angle", &LightDesc::outer_angle, "A spot's half-angle, in degrees.",
                 {.min = 0.01, .max = 180, .degrees = true})
          .field("shadow", &LightDesc::shadow, "Whether things block it.")
          .field("technique", &LightDesc::technique, "How its shadows are drawn. The default is that of `--shadows`.",
                 {.choices = {"default", "maps", "volumes", "planar"}})
          .field("radius", &LightDesc::radius,
                 "Softens its shadows at high quality: metres, or the tangent of half a directional light's angle.",
                 {.min = 0, .max = 100})
          .field("cookie", &LightDesc::cookie, "An image that it shines through.", {.file = FileKind::kImage})
          .field("cookie_spin", &LightDesc::cookie_spin, "Degrees a second about its Z, or a point light's Y.",
                 {.min = -36000, .max = 36000, .degrees = true})
          .field("cookie_scroll", &LightDesc::cookie_scroll, "Repeats of the cookie that slide past in a second.",
                 {.min = -100, .max = 100})
          .field("cookie_heading", &LightDesc::cookie_heading,
                 "Which way they slide: degrees from its right towards its top.",
                 {.min = -360, .max = 360, .degrees = true})
          .field("cookie_size", &LightDesc::cookie_size,
                 "Metres that the cookie's width spans under a directional light.",
                 {.min = kSmallestSize, .max = kLargestSize})
          .field("flicker", &LightDesc::flicker, "The share of its intensity that it loses at its dimmest.",
                 {.min = 0, .max = 1})
          .field("flicker_rate", &LightDesc::flicker_rate, "Changes a second.", {.min = 0, .max = 60})
          .field("sway", &LightDesc::sway, "Metres that it wanders as it flickers. Its shadows are then never cached.",
                 {.min = 0, .max = 10})
          .field("fade", &LightDesc::fade, "Multiplies the intensity over its `lifetime`.", {.min = 0, .max = 1000});
  return table;
}

const Table& particles_object_table() {
  static const Table table = as_object<ParticlesObjectDesc, assets::ParticlesDesc>(assets::particles_table());
  return table;
}

const Table& decal_object_table() {
  static const Table table = as_object<DecalObjectDesc, assets::DecalDesc>(assets::decal_table());
  return table;
}

const Table& sound_object_table() {
  static const Table table = as_object<SoundObjectDesc, assets::SoundDesc>(assets::sound_table());
  return table;
}

const Table& camera_table() {
  static const Table table =
      extend<CameraDesc, ObjectDesc>("camera", "A view along its -Z. The first in a level is used until another is.",
                                     object_table())
          .field("projection", &CameraDesc::projection, "How depth shows.",
                 {.choices = {"perspective", "orthographic"}})
          .field("field_of_view", &CameraDesc::field_of_view, "Degrees from top to bottom, in perspective.",
                 {.min = 1, .max = 170, .degrees = true})
          .field("height", &CameraDesc::height, "Metres from top to bottom, if orthographic.",
                 {.min = kSmallestSize, .max = kLargestSize})
          .field("follow", &CameraDesc::follow, "The name of an object to keep in the middle.")
          .field("offset", &CameraDesc::offset, "From what it follows to the camera, in metres.",
                 {.min = -1000, .max = 1000})
          .field("lag", &CameraDesc::lag, "Seconds by which it trails what it follows.", {.min = 0, .max = 60})
          .field("lead", &CameraDesc::lead,
                 "The share of the way to the point of `camera.look_ahead` by which it shifts.", {.min = 0, .max = 1})
          .field("max_lead", &CameraDesc::max_lead, "The most metres of that shift.", {.min = 0, .max = 1000})
          .field("lead_lag", &CameraDesc::lead_lag, "Seconds by which that shift trails the point.",
                 {.min = 0, .max = 60})
          .field("aim", &CameraDesc::aim,
                 "What the pointer aims at: the level plane through what it follows, or the scenery under the pointer.",
                 {.choices = {"plane", "surface"}})
          .field("aim_height", &CameraDesc::aim_height, "Metres by which that plane lies above what it follows.",
                 {.min = -1000, .max = 1000});
  return table;
}

const Table& group_table() {
  static const Table table = extend<GroupDesc, ObjectDesc>(
      "group", "Holds members together. Those that are dynamic or actors start there and then go free.",
      object_table());
  return table;
}

std::vector<Kind> engine_kinds() {
  return {kind_of<StaticDesc>(static_table()),
          kind_of<DynamicDesc>(dynamic_table()),
          kind_of<KinematicDesc>(kinematic_table()),
          kind_of<TriggerDesc>(trigger_table()),
          kind_of<ActorDesc>(actor_table()),
          kind_of<LightDesc>(light_table()),
          kind_of<ParticlesObjectDesc>(particles_object_table()),
          kind_of<DecalObjectDesc>(decal_object_table()),
          kind_of<SoundObjectDesc>(sound_object_table()),
          kind_of<CameraDesc>(camera_table()),
          kind_of<GroupDesc>(group_table())};
}

}  // namespace scraplight::world
