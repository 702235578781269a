#include "fl-catalogue.h"

#include "fl-document.h"
#include "fl-file-table.h"
#include "fl-project-file.h"
#include "fl-scenery-resources.h"

#include <glib/gi18n.h>

/* The folder of each, which is also a word to search by. */
static const char *const folders[] = {
  NC_ ("search words", "forest"), NC_ ("search words", "village"), NC_ ("search words", "castle"),
  NC_ ("search words", "cave"),   NC_ ("search words", "shore"),   NC_ ("search words", "interior"),
  NC_ ("search words", "rooms"),
};

#define ENTRY(category, stem, name, words)                                                         \
  {                                                                                                \
    FL_CATEGORY_##category, stem, name, words                                                      \
  }

/* clang-format off */
static const FlCatalogueEntry entries[] = {
  ENTRY (FOREST, "oak", NC_ ("scenery", "Oak"), NC_ ("search words", "tree leaves")),
  ENTRY (FOREST, "pine", NC_ ("scenery", "Pine"), NC_ ("search words", "tree fir conifer")),
  ENTRY (FOREST, "birches", NC_ ("scenery", "Birches"), NC_ ("search words", "tree white")),
  ENTRY (FOREST, "willow", NC_ ("scenery", "Willow"), NC_ ("search words", "tree weeping")),
  ENTRY (FOREST, "dead-tree", NC_ ("scenery", "Dead Tree"),
         NC_ ("search words", "bare spooky swamp")),
  ENTRY (FOREST, "apple-tree", NC_ ("scenery", "Apple Tree"),
         NC_ ("search words", "fruit orchard")),
  ENTRY (FOREST, "poplar", NC_ ("scenery", "Poplar"), NC_ ("search words", "tree tall cypress")),
  ENTRY (FOREST, "hollow-tree", NC_ ("scenery", "Hollow Tree"), NC_ ("search words", "trunk hole")),
  ENTRY (FOREST, "stump", NC_ ("scenery", "Stump"), NC_ ("search words", "tree trunk cut")),
  ENTRY (FOREST, "fallen-log", NC_ ("scenery", "Fallen Log"), NC_ ("search words", "tree trunk")),
  ENTRY (FOREST, "bush", NC_ ("scenery", "Bush"), NC_ ("search words", "shrub leaves")),
  ENTRY (FOREST, "bramble", NC_ ("scenery", "Bramble"), NC_ ("search words", "thorn berry bush")),
  ENTRY (FOREST, "fern", NC_ ("scenery", "Fern"), NC_ ("search words", "plant frond")),
  ENTRY (FOREST, "toadstools", NC_ ("scenery", "Toadstools"),
         NC_ ("search words", "mushroom fungus")),
  ENTRY (FOREST, "giant-mushroom", NC_ ("scenery", "Giant Mushroom"),
         NC_ ("search words", "toadstool fungus")),
  ENTRY (FOREST, "mossy-boulder", NC_ ("scenery", "Mossy Boulder"),
         NC_ ("search words", "rock stone")),
  ENTRY (FOREST, "standing-stone", NC_ ("scenery", "Standing Stone"),
         NC_ ("search words", "menhir rune rock")),
  ENTRY (FOREST, "dolmen", NC_ ("scenery", "Dolmen"), NC_ ("search words", "stone circle arch")),
  ENTRY (FOREST, "campfire", NC_ ("scenery", "Campfire"), NC_ ("search words", "fire flames")),
  ENTRY (FOREST, "tent", NC_ ("scenery", "Tent"), NC_ ("search words", "camp canvas")),
  ENTRY (FOREST, "signpost", NC_ ("scenery", "Signpost"), NC_ ("search words", "sign crossroads")),
  ENTRY (FOREST, "pond", NC_ ("scenery", "Pond"), NC_ ("search words", "water pool lily")),
  ENTRY (FOREST, "wild-flowers", NC_ ("scenery", "Wild Flowers"),
         NC_ ("search words", "meadow plant")),
  ENTRY (FOREST, "cloud", NC_ ("scenery", "Cloud"), NC_ ("search words", "sky")),
  ENTRY (FOREST, "mountain", NC_ ("scenery", "Mountain"),
         NC_ ("search words", "sky peak distance")),
  ENTRY (VILLAGE, "cottage", NC_ ("scenery", "Cottage"), NC_ ("search words", "house thatch home")),
  ENTRY (VILLAGE, "inn", NC_ ("scenery", "Inn"), NC_ ("search words", "house tavern pub")),
  ENTRY (VILLAGE, "windmill", NC_ ("scenery", "Windmill"),
         NC_ ("search words", "mill sails tower")),
  ENTRY (VILLAGE, "well", NC_ ("scenery", "Well"), NC_ ("search words", "water bucket")),
  ENTRY (VILLAGE, "fence", NC_ ("scenery", "Fence"), NC_ ("search words", "rail wood")),
  ENTRY (VILLAGE, "receding-fence", NC_ ("scenery", "Receding Fence"),
         NC_ ("search words", "rail wood diagonal perspective")),
  ENTRY (VILLAGE, "picket-fence", NC_ ("scenery", "Picket Fence"),
         NC_ ("search words", "white garden")),
  ENTRY (VILLAGE, "stone-wall", NC_ ("scenery", "Stone Wall"), NC_ ("search words", "low field")),
  ENTRY (VILLAGE, "hedge", NC_ ("scenery", "Hedge"), NC_ ("search words", "bush garden")),
  ENTRY (VILLAGE, "rose-arch", NC_ ("scenery", "Rose Arch"),
         NC_ ("search words", "garden trellis flowers gate")),
  ENTRY (VILLAGE, "haystack", NC_ ("scenery", "Haystack"), NC_ ("search words", "hay straw farm")),
  ENTRY (VILLAGE, "hay-cart", NC_ ("scenery", "Hay Cart"),
         NC_ ("search words", "wagon wheel farm")),
  ENTRY (VILLAGE, "barrel", NC_ ("scenery", "Barrel"), NC_ ("search words", "cask keg")),
  ENTRY (VILLAGE, "crates", NC_ ("scenery", "Crates"), NC_ ("search words", "box cargo")),
  ENTRY (VILLAGE, "market-stall", NC_ ("scenery", "Market Stall"),
         NC_ ("search words", "shop awning fruit")),
  ENTRY (VILLAGE, "street-lamp", NC_ ("scenery", "Street Lamp"),
         NC_ ("search words", "lantern light post")),
  ENTRY (VILLAGE, "scarecrow", NC_ ("scenery", "Scarecrow"), NC_ ("search words", "farm field")),
  ENTRY (VILLAGE, "beehive", NC_ ("scenery", "Beehive"), NC_ ("search words", "bees honey skep")),
  ENTRY (VILLAGE, "trough", NC_ ("scenery", "Trough"), NC_ ("search words", "water farm")),
  ENTRY (VILLAGE, "woodpile", NC_ ("scenery", "Woodpile"), NC_ ("search words", "logs firewood")),
  ENTRY (VILLAGE, "anvil", NC_ ("scenery", "Anvil"), NC_ ("search words", "smith forge")),
  ENTRY (VILLAGE, "fountain", NC_ ("scenery", "Fountain"), NC_ ("search words", "water square")),
  ENTRY (VILLAGE, "gravestone", NC_ ("scenery", "Gravestone"),
         NC_ ("search words", "tomb churchyard")),
  ENTRY (VILLAGE, "washing-line", NC_ ("scenery", "Washing Line"),
         NC_ ("search words", "laundry clothes")),
  ENTRY (CASTLE, "round-tower", NC_ ("scenery", "Round Tower"),
         NC_ ("search words", "turret spire")),
  ENTRY (CASTLE, "keep", NC_ ("scenery", "Keep"), NC_ ("search words", "tower square fort")),
  ENTRY (CASTLE, "battlements", NC_ ("scenery", "Battlements"),
         NC_ ("search words", "wall rampart")),
  ENTRY (CASTLE, "stone-arch", NC_ ("scenery", "Stone Arch"),
         NC_ ("search words", "doorway gate passage")),
  ENTRY (CASTLE, "portcullis", NC_ ("scenery", "Portcullis"),
         NC_ ("search words", "gate bars closed")),
  ENTRY (CASTLE, "column", NC_ ("scenery", "Column"), NC_ ("search words", "pillar marble")),
  ENTRY (CASTLE, "broken-column", NC_ ("scenery", "Broken Column"),
         NC_ ("search words", "pillar ruin")),
  ENTRY (CASTLE, "ruined-wall", NC_ ("scenery", "Ruined Wall"),
         NC_ ("search words", "ruin rubble ivy")),
  ENTRY (CASTLE, "throne", NC_ ("scenery", "Throne"), NC_ ("search words", "king queen chair")),
  ENTRY (CASTLE, "suit-of-armour", NC_ ("scenery", "Suit of Armour"),
         NC_ ("search words", "knight armor")),
  ENTRY (CASTLE, "statue", NC_ ("scenery", "Statue"),
         NC_ ("search words", "queen marble monument")),
  ENTRY (CASTLE, "brazier", NC_ ("scenery", "Brazier"), NC_ ("search words", "fire flames light")),
  ENTRY (CASTLE, "candelabrum", NC_ ("scenery", "Candelabrum"),
         NC_ ("search words", "candles light")),
  ENTRY (CASTLE, "flag", NC_ ("scenery", "Flag"), NC_ ("search words", "pole banner pennant")),
  ENTRY (CASTLE, "cannon", NC_ ("scenery", "Cannon"), NC_ ("search words", "gun artillery")),
  ENTRY (CASTLE, "catapult", NC_ ("scenery", "Catapult"), NC_ ("search words", "siege engine")),
  ENTRY (CASTLE, "weapon-rack", NC_ ("scenery", "Weapon Rack"),
         NC_ ("search words", "sword spear axe armoury")),
  ENTRY (CASTLE, "archery-target", NC_ ("scenery", "Archery Target"),
         NC_ ("search words", "arrow tournament")),
  ENTRY (CASTLE, "pillory", NC_ ("scenery", "Pillory"), NC_ ("search words", "stocks prison")),
  ENTRY (CASTLE, "tomb", NC_ ("scenery", "Tomb"), NC_ ("search words", "sarcophagus crypt")),
  ENTRY (CASTLE, "pavilion", NC_ ("scenery", "Pavilion"), NC_ ("search words", "tent tournament")),
  ENTRY (CASTLE, "banner", NC_ ("scenery", "Banner"),
         NC_ ("search words", "wall hanging tapestry")),
  ENTRY (CASTLE, "stained-glass", NC_ ("scenery", "Stained Glass"),
         NC_ ("search words", "window wall chapel")),
  ENTRY (CASTLE, "wall-torch", NC_ ("scenery", "Wall Torch"),
         NC_ ("search words", "fire light sconce")),
  ENTRY (CAVE, "stalagmite", NC_ ("scenery", "Stalagmite"), NC_ ("search words", "rock spike")),
  ENTRY (CAVE, "stalagmite-cluster", NC_ ("scenery", "Stalagmite Cluster"),
         NC_ ("search words", "rock spikes")),
  ENTRY (CAVE, "rock-pillar", NC_ ("scenery", "Rock Pillar"), NC_ ("search words", "column stone")),
  ENTRY (CAVE, "rock-arch", NC_ ("scenery", "Rock Arch"), NC_ ("search words", "stone passage")),
  ENTRY (CAVE, "cave-mouth", NC_ ("scenery", "Cave Mouth"),
         NC_ ("search words", "entrance hole rock")),
  ENTRY (CAVE, "crystals", NC_ ("scenery", "Crystals"), NC_ ("search words", "gem ice cluster")),
  ENTRY (CAVE, "giant-crystal", NC_ ("scenery", "Giant Crystal"),
         NC_ ("search words", "gem amethyst")),
  ENTRY (CAVE, "geode", NC_ ("scenery", "Geode"), NC_ ("search words", "crystal rock gem")),
  ENTRY (CAVE, "rubble", NC_ ("scenery", "Rubble"), NC_ ("search words", "rocks stones fall")),
  ENTRY (CAVE, "cairn", NC_ ("scenery", "Cairn"), NC_ ("search words", "stones marker")),
  ENTRY (CAVE, "glowing-fungi", NC_ ("scenery", "Glowing Fungi"),
         NC_ ("search words", "mushroom toadstool")),
  ENTRY (CAVE, "chest", NC_ ("scenery", "Chest"), NC_ ("search words", "treasure box locked")),
  ENTRY (CAVE, "treasure-hoard", NC_ ("scenery", "Treasure Hoard"),
         NC_ ("search words", "gold coins jewels")),
  ENTRY (CAVE, "skulls", NC_ ("scenery", "Skulls"), NC_ ("search words", "bones skeleton")),
  ENTRY (CAVE, "dragon-bones", NC_ ("scenery", "Dragon Bones"),
         NC_ ("search words", "skeleton ribs")),
  ENTRY (CAVE, "mine-cart", NC_ ("scenery", "Mine Cart"), NC_ ("search words", "wagon ore")),
  ENTRY (CAVE, "pit-props", NC_ ("scenery", "Pit Props"),
         NC_ ("search words", "mine beams timber arch")),
  ENTRY (CAVE, "cauldron", NC_ ("scenery", "Cauldron"), NC_ ("search words", "witch pot potion")),
  ENTRY (CAVE, "altar", NC_ ("scenery", "Altar"), NC_ ("search words", "stone shrine")),
  ENTRY (CAVE, "idol", NC_ ("scenery", "Idol"), NC_ ("search words", "statue head temple")),
  ENTRY (CAVE, "nest", NC_ ("scenery", "Nest"), NC_ ("search words", "eggs dragon")),
  ENTRY (CAVE, "sword-in-stone", NC_ ("scenery", "Sword in Stone"),
         NC_ ("search words", "blade rock legend")),
  ENTRY (CAVE, "stalactites", NC_ ("scenery", "Stalactites"),
         NC_ ("search words", "ceiling rock spikes")),
  ENTRY (CAVE, "cobweb", NC_ ("scenery", "Cobweb"), NC_ ("search words", "spider web corner")),
  ENTRY (SHORE, "palm", NC_ ("scenery", "Palm"), NC_ ("search words", "tree coconut tropical")),
  ENTRY (SHORE, "twin-palms", NC_ ("scenery", "Twin Palms"),
         NC_ ("search words", "tree coconut tropical")),
  ENTRY (SHORE, "rowing-boat", NC_ ("scenery", "Rowing Boat"), NC_ ("search words", "dinghy oar")),
  ENTRY (SHORE, "sailing-boat", NC_ ("scenery", "Sailing Boat"),
         NC_ ("search words", "ship sail mast")),
  ENTRY (SHORE, "shipwreck", NC_ ("scenery", "Shipwreck"), NC_ ("search words", "boat hull ruin")),
  ENTRY (SHORE, "lighthouse", NC_ ("scenery", "Lighthouse"), NC_ ("search words", "tower beacon")),
  ENTRY (SHORE, "fishing-hut", NC_ ("scenery", "Fishing Hut"),
         NC_ ("search words", "house shack thatch")),
  ENTRY (SHORE, "anchor", NC_ ("scenery", "Anchor"), NC_ ("search words", "iron ship")),
  ENTRY (SHORE, "mooring-posts", NC_ ("scenery", "Mooring Posts"),
         NC_ ("search words", "pier dock bollard")),
  ENTRY (SHORE, "fishing-net", NC_ ("scenery", "Fishing Net"),
         NC_ ("search words", "drying poles")),
  ENTRY (SHORE, "fish-rack", NC_ ("scenery", "Fish Rack"), NC_ ("search words", "drying catch")),
  ENTRY (SHORE, "lobster-pots", NC_ ("scenery", "Lobster Pots"),
         NC_ ("search words", "trap basket")),
  ENTRY (SHORE, "buoy", NC_ ("scenery", "Buoy"), NC_ ("search words", "float marker")),
  ENTRY (SHORE, "driftwood", NC_ ("scenery", "Driftwood"), NC_ ("search words", "branch log")),
  ENTRY (SHORE, "sandcastle", NC_ ("scenery", "Sandcastle"), NC_ ("search words", "beach sand")),
  ENTRY (SHORE, "giant-clam", NC_ ("scenery", "Giant Clam"), NC_ ("search words", "shell pearl")),
  ENTRY (SHORE, "conch", NC_ ("scenery", "Conch"), NC_ ("search words", "shell beach")),
  ENTRY (SHORE, "coral", NC_ ("scenery", "Coral"), NC_ ("search words", "reef sea")),
  ENTRY (SHORE, "reeds", NC_ ("scenery", "Reeds"), NC_ ("search words", "bulrush cattail marsh")),
  ENTRY (SHORE, "sea-stack", NC_ ("scenery", "Sea Stack"), NC_ ("search words", "rock cliff gull")),
  ENTRY (SHORE, "dune", NC_ ("scenery", "Dune"), NC_ ("search words", "sand grass")),
  ENTRY (SHORE, "jetty", NC_ ("scenery", "Jetty"), NC_ ("search words", "pier dock planks")),
  ENTRY (SHORE, "starfish", NC_ ("scenery", "Starfish"), NC_ ("search words", "beach sea")),
  ENTRY (INTERIOR, "table", NC_ ("scenery", "Table"), NC_ ("search words", "furniture wood")),
  ENTRY (INTERIOR, "round-table", NC_ ("scenery", "Round Table"),
         NC_ ("search words", "furniture candle")),
  ENTRY (INTERIOR, "banquet-table", NC_ ("scenery", "Banquet Table"),
         NC_ ("search words", "feast food furniture")),
  ENTRY (INTERIOR, "chair", NC_ ("scenery", "Chair"), NC_ ("search words", "seat furniture")),
  ENTRY (INTERIOR, "stool", NC_ ("scenery", "Stool"), NC_ ("search words", "seat furniture")),
  ENTRY (INTERIOR, "bench", NC_ ("scenery", "Bench"), NC_ ("search words", "seat furniture")),
  ENTRY (INTERIOR, "armchair", NC_ ("scenery", "Armchair"), NC_ ("search words", "seat furniture")),
  ENTRY (INTERIOR, "bed", NC_ ("scenery", "Bed"), NC_ ("search words", "sleep quilt furniture")),
  ENTRY (INTERIOR, "four-poster-bed", NC_ ("scenery", "Four-Poster Bed"),
         NC_ ("search words", "sleep canopy furniture")),
  ENTRY (INTERIOR, "bookcase", NC_ ("scenery", "Bookcase"),
         NC_ ("search words", "books shelf library")),
  ENTRY (INTERIOR, "wardrobe", NC_ ("scenery", "Wardrobe"),
         NC_ ("search words", "cupboard closet")),
  ENTRY (INTERIOR, "dresser", NC_ ("scenery", "Dresser"),
         NC_ ("search words", "plates cupboard kitchen")),
  ENTRY (INTERIOR, "chest-of-drawers", NC_ ("scenery", "Chest of Drawers"),
         NC_ ("search words", "furniture cupboard")),
  ENTRY (INTERIOR, "fireplace", NC_ ("scenery", "Fireplace"),
         NC_ ("search words", "hearth chimney fire")),
  ENTRY (INTERIOR, "stove", NC_ ("scenery", "Stove"), NC_ ("search words", "oven kitchen kettle")),
  ENTRY (INTERIOR, "grandfather-clock", NC_ ("scenery", "Grandfather Clock"),
         NC_ ("search words", "time pendulum")),
  ENTRY (INTERIOR, "writing-desk", NC_ ("scenery", "Writing Desk"),
         NC_ ("search words", "quill paper study")),
  ENTRY (INTERIOR, "lectern", NC_ ("scenery", "Lectern"), NC_ ("search words", "book spell stand")),
  ENTRY (INTERIOR, "spinning-wheel", NC_ ("scenery", "Spinning Wheel"),
         NC_ ("search words", "wool spindle")),
  ENTRY (INTERIOR, "counter", NC_ ("scenery", "Counter"), NC_ ("search words", "bar tavern shop")),
  ENTRY (INTERIOR, "alchemy-bench", NC_ ("scenery", "Alchemy Bench"),
         NC_ ("search words", "potions wizard laboratory")),
  ENTRY (INTERIOR, "crystal-ball", NC_ ("scenery", "Crystal Ball"),
         NC_ ("search words", "orb wizard magic")),
  ENTRY (INTERIOR, "mirror", NC_ ("scenery", "Mirror"), NC_ ("search words", "looking glass")),
  ENTRY (INTERIOR, "urn", NC_ ("scenery", "Urn"), NC_ ("search words", "vase jar pot")),
  ENTRY (INTERIOR, "potted-plant", NC_ ("scenery", "Potted Plant"),
         NC_ ("search words", "fern pot")),
  ENTRY (INTERIOR, "sacks", NC_ ("scenery", "Sacks"), NC_ ("search words", "flour grain bag")),
  ENTRY (INTERIOR, "washtub", NC_ ("scenery", "Washtub"),
         NC_ ("search words", "bath water laundry")),
  ENTRY (INTERIOR, "rug", NC_ ("scenery", "Rug"), NC_ ("search words", "carpet floor")),
  ENTRY (INTERIOR, "window", NC_ ("scenery", "Window"), NC_ ("search words", "wall curtains")),
  ENTRY (INTERIOR, "painting", NC_ ("scenery", "Painting"),
         NC_ ("search words", "wall picture frame")),
  ENTRY (INTERIOR, "door", NC_ ("scenery", "Door"), NC_ ("search words", "wall wooden")),
  ENTRY (ROOMS, "forest-clearing", NC_ ("scenery", "Forest Clearing"),
         NC_ ("search words", "wood trees")),
  ENTRY (ROOMS, "woodland-pond", NC_ ("scenery", "Woodland Pond"),
         NC_ ("search words", "forest water")),
  ENTRY (ROOMS, "cottage-yard", NC_ ("scenery", "Cottage Yard"),
         NC_ ("search words", "village farm garden")),
  ENTRY (ROOMS, "village-square", NC_ ("scenery", "Village Square"),
         NC_ ("search words", "town market")),
  ENTRY (ROOMS, "castle-approach", NC_ ("scenery", "Castle Approach"),
         NC_ ("search words", "gate towers")),
  ENTRY (ROOMS, "throne-room", NC_ ("scenery", "Throne Room"),
         NC_ ("search words", "castle hall interior")),
  ENTRY (ROOMS, "crystal-cavern", NC_ ("scenery", "Crystal Cavern"),
         NC_ ("search words", "cave grotto")),
  ENTRY (ROOMS, "old-mine", NC_ ("scenery", "Old Mine"), NC_ ("search words", "cave tunnel")),
  ENTRY (ROOMS, "beach", NC_ ("scenery", "Beach"), NC_ ("search words", "shore sea sand")),
  ENTRY (ROOMS, "harbour", NC_ ("scenery", "Harbour"), NC_ ("search words", "shore sea dock")),
  ENTRY (ROOMS, "cottage-kitchen", NC_ ("scenery", "Cottage Kitchen"),
         NC_ ("search words", "interior home")),
  ENTRY (ROOMS, "wizards-study", NC_ ("scenery", "Wizard’s Study"),
         NC_ ("search words", "interior library")),
};
/* clang-format on */

guint
fl_catalogue_get_length (void)
{
  return G_N_ELEMENTS (entries);
}

const FlCatalogueEntry *
fl_catalogue_get (guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (entries), NULL);
  return &entries[index];
}

static const char *
translate_name (const char *name)
{
  return g_dpgettext2 (NULL, "scenery", name);
}

const char *
fl_catalogue_entry_get_name (const FlCatalogueEntry *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return translate_name (self->name);
}

char *
fl_catalogue_entry_dup_search_text (const FlCatalogueEntry *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_strjoin (" ", translate_name (self->name),
                    g_dpgettext2 (NULL, "search words", self->words),
                    g_dpgettext2 (NULL, "search words", folders[self->category]), NULL);
}

static GBytes *
read_resource (gpointer folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_path ("/", FL_RESOURCE_PATH, "scenery", folder, name, NULL);

  return g_resource_lookup_data (fl_scenery_get_resource (), path, 0, error);
}

static void
translate_objects (FlDrawing *draft)
{
  fl_node_set_string (&fl_object_edit_at (draft->objects, 0)->name, _ ("Background"));
  for (guint i = 1; i < draft->objects->len; i++)
    {
      FlObject *object = fl_object_edit_at (draft->objects, i);
      g_autofree char *name = g_strdup (translate_name (object->name));

      fl_node_set_string (&object->name, name);
    }
}

FlRoom *
fl_catalogue_entry_load (const FlCatalogueEntry *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  const char *folder = folders[self->category];
  g_autofree char *name = g_strconcat (self->stem, FL_ROOM_SUFFIX, NULL);
  g_autoptr (GHashTable) files = fl_file_table_new ();
  g_autoptr (GError) error = NULL;
  FlDocumentReader reader = { read_resource, (gpointer) folder, folder, .files = files };
  FlRoom *room = fl_document_read (&reader, name, &fl_room_type, &error);

  g_assert_no_error (error);
  fl_node_set_string (&room->name, translate_name (self->name));
  translate_objects (fl_node_edit (&room->drawing));
  return room;
}
