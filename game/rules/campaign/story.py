"""The story: who hires the crew, what each job is for, and how it ends."""

from collections import Counter
from typing import NamedTuple

from game.rules.campaign.state import Progress
from game.rules.campaign.terms import Ending, Option, Patron
from game.translation import tr

TITLE = tr("The Lantern")
OKADA, AUNTIE, VERGE, PELL, MOTH = Patron


class Chapter(NamedTuple):
    """The story of one job.

    `pitches` are what each patron says of their offer. `won` and `lost` are told once the job is over.
    """

    title: str
    opening: str
    pitches: dict[Patron, str]
    won: str
    lost: str

    @property
    def patrons(self) -> list[Patron]:
        return list(self.pitches)


class Character(NamedTuple):
    """A patron's lines.

    `heard` is what they say of each reputation. `farewell` is for a crew that served them most.
    """

    role: str
    entrance: str
    heard: dict[Option | None, str]
    farewell: str


CHAPTERS = (
    Chapter(
        tr("Deniable"),
        tr(
            "New Kowloon, 2069. The ceasefire between the corporations holds, because nobody can "
            "prove who breaks it. Asian-Pacific has given you a room over a noodle shop, a line "
            "of credit, and no employee number. This month three crews like yours have gone to "
            "work and not come back. Nobody upstairs will say why."
        ),
        {
            OKADA: tr(
                "Routine work, so that I can see what I am paying for. Bring back whatever they are guarding."
            ),
            AUNTIE: tr(
                "Your company asked me to find you something small. I found something small with guns round it."
            ),
        },
        tr(
            "Among what you carry home is a Han Chou purchase order for nine thousand "
            "microphones. It is filed under one word: LANTERN."
        ),
        tr(
            "You come home with nothing but a word, shouted twice over the guards' radio before "
            "it went dead: LANTERN."
        ),
    ),
    Chapter(
        tr("Nine Thousand Ears"),
        tr(
            "Grey boxes have appeared on the lamp posts of Shunyi. Han Chou says that they "
            "measure the air. The lost crews all passed beneath them on the night that they "
            "vanished."
        ),
        {
            OKADA: tr(
                "I want to know what Lantern is before my own board asks me. This site bills its hours to it."
            ),
            AUNTIE: tr(
                "One of those boxes is looking at my kitchen. Go and be rude to the people who put it there."
            ),
            VERGE: tr(
                "Officially I only observe. Unofficially, I should like to observe what falls out of this one."
            ),
        },
        tr(
            "The boxes do not listen to voices. They listen to implants: the small hum of every "
            "deck and wired nerve in range. Yours are in the sample."
        ),
        tr("They were waiting at the right corner, facing the right way. Whatever the boxes hear, they heard you."),
    ),
    Chapter(
        tr("The Author"),
        tr(
            "A woman walks into the noodle shop, orders nothing, and asks for the people "
            "upstairs. Her name is Pell. She wrote the mathematics for Lantern, she says, when "
            "she thought that it was for finding earthquake survivors."
        ),
        {
            PELL: tr(
                "It is still learning. Take away what it learns from, and you buy every runner in the city a month."
            ),
            AUNTIE: tr("The doctor needs to vanish, and for that I need Han Chou looking hard at somewhere else."),
            OKADA: tr(
                "Defectors lie. Here is one thing she said that can be checked. Check it with a gun in your hand."
            ),
        },
        tr(
            "Pell was telling the truth. Lantern turns Noise into names, and once it is finished "
            "it will name every deniable asset in the city, with the employer beside each."
        ),
        tr(
            "Pell reads the reports and goes grey. Lantern turns Noise into names, and tonight "
            "you gave it a long lesson."
        ),
    ),
    Chapter(
        tr("Proof"),
        tr(
            "If Han Chou can prove who has broken the ceasefire, the treaty lets it answer with "
            "an army. Only the Ceasefire Office could order Lantern switched off, and the Office "
            "does not act on rumour."
        ),
        {
            VERGE: tr("Bring me something that I can put on a table in front of nine ambassadors."),
            PELL: tr("Every box reports to a relay, and the relays keep copies. I can tell you where one sleeps."),
            OKADA: tr(
                "Let the Colonel collect his evidence. I would rather collect their attention, and "
                "then their stock."
            ),
        },
        tr(
            "The evidence reaches the Office at nine. By noon it has been sealed. Somebody "
            "warned Han Chou, and only your own side knew."
        ),
        tr(
            "The hearing lasts eleven minutes. Han Chou's lawyers had their answers printed "
            "before the questions were asked. Somebody on your own side is talking."
        ),
    ),
    Chapter(
        tr("Moth"),
        tr(
            "At four in the morning every screen in the safehouse shows the same two lines. I AM "
            "INSIDE LANTERN. I KNOW WHO SOLD YOU. The sender signs as Moth, and wants a favour "
            "first."
        ),
        {
            MOTH: tr("DO THIS AND I WILL KNOW THAT YOU ARE WHO I REMEMBER. THEN ASK ME ANYTHING."),
            AUNTIE: tr(
                "Never take a gift from a screen. The leak is paid through somebody, and I know whose door to kick."
            ),
            VERGE: tr(
                "My clerk has a new flat that he cannot afford. Shake this tree, and let us see who bought it."
            ),
        },
        tr(
            "The leak is Asian-Pacific's own treasurer, who has been promised a seat at Han "
            "Chou. He has been feeding Lantern your company's crews, one at a time. You are the "
            "last."
        ),
        tr(
            "Moth tells you anyway, out of something like pity. Asian-Pacific's own treasurer "
            "has been feeding Lantern your company's crews, one at a time. You are the last."
        ),
    ),
    Chapter(
        tr("Off the Books"),
        tr(
            "The treasurer strikes first. Your accounts are flagged, your passes fail, and Okada "
            "now calls from a public kiosk in the rain. Whatever you do next, you do for people, "
            "because there is no company behind you."
        ),
        {
            OKADA: tr(
                "I can have him out by Friday if his new friends have a very bad Thursday. I am "
                "asking, not ordering."
            ),
            PELL: tr(
                "He gave them your medical files. While those are being matched, there is one place to stop it."
            ),
            MOTH: tr("THERE WERE FOUR OF US. THEY KEPT OUR DECKS RUNNING, TO TRAIN IT. MAKE THEM SORRY."),
        },
        tr(
            "The treasurer leaves the tower in a laundry van. And you know now what Moth is: all "
            "that is left of the first lost crew, still awake inside the machine."
        ),
        tr(
            "The treasurer gets away across the harbour with everything he knows. Moth stays. It "
            "is all that is left of the first lost crew, still awake inside the machine, and it "
            "has nowhere to go."
        ),
    ),
    Chapter(
        tr("The Wick"),
        tr(
            "Han Chou has stopped hiding it. Lantern will be lit on the first night of the "
            "Mid-Autumn Festival, before invited guests. There is time for one job to weaken it, "
            "and one to end it."
        ),
        {
            PELL: tr("It has a single blind spot, because I was tired that week. This will hold it open."),
            VERGE: tr("On the night, my patrols could be somewhere else. Give me a reason to send them there."),
            MOTH: tr("I CAN UNLOCK THE LAST DOOR FROM INSIDE. FIRST THEY MUST BE TOO BUSY TO WATCH ME."),
        },
        tr(
            "It works. On the festival night there will be a gap in the wall, a few minutes wide "
            "and about your size."
        ),
        tr(
            "It fails, and there is no time to try again. On the festival night you will have to "
            "go in the hard way."
        ),
    ),
    Chapter(
        tr("Festival Night"),
        tr(
            "Paper lanterns rise over the harbour in their thousands. At midnight the other one "
            "wakes, and reads out every name. Two people have a plan. Either will finish it, and "
            "there will be no second try."
        ),
        {
            OKADA: tr(
                "Everything that it needs tonight passes through this one place. I never thanked you. Come back."
            ),
            MOTH: tr("HERE IS WHERE IT IS WEAKEST. WHEN IT GOES, I GO. I HAVE THOUGHT ABOUT IT. PLEASE HURRY."),
        },
        tr("Midnight comes, and the grey boxes stay dark."),
        tr("Midnight comes, and all along the street the grey boxes open their eyes."),
    ),
)
CAST = {
    OKADA: Character(
        tr("Asian-Pacific, Special Projects"),
        tr("She takes the call standing up, and does not look away from her other screens."),
        {
            Option.CAREFUL: tr("They say that you count the exits. Then you may have our dispatch intercepts."),
            Option.RELIABLE: tr("They say that you finish things. There is a bonus for people who finish things."),
            None: tr("I have read your file. So, I gather, has Han Chou."),
        },
        tr(
            "Okada's report runs to two hundred pages and mentions nobody. A case of very good "
            "whisky arrives, unsigned."
        ),
    ),
    AUNTIE: Character(
        tr("Fixer, Shunyi night market"),
        tr("She feeds you first. Nobody has ever been told the price of the soup."),
        {
            Option.CAREFUL: tr("Cautious children. Good. My nephews will tell you which way the vans are coming."),
            Option.RELIABLE: tr("I hear that you pay your debts. For that there is a little extra under the bowl."),
            None: tr("Oh, you are those ones. A man was asking after you. I may have been too helpful."),
        },
        tr(
            "Auntie Lam keeps a table by the kitchen that nobody else is allowed to sit at. The "
            "soup is still unpriced."
        ),
    ),
    VERGE: Character(
        tr("Ceasefire Office, observer corps"),
        tr("He meets you on the ferry, in a coat too good for it, and talks to the water."),
        {
            Option.CAREFUL: tr("No bystanders, I am told. I could leave a patrol schedule on this seat."),
            Option.RELIABLE: tr("Your witnesses turn up, I am told. Evidence does go missing from my office."),
            None: tr("I know you from eleven incident reports. I am obliged to mention this meeting in a twelfth."),
        },
        tr("Colonel Verge retires early. His memoirs have one blank chapter, and he sends you a signed copy."),
    ),
    PELL: Character(
        tr("Late of Han Chou Telemetrics"),
        tr("She has not slept, and sits where she can see both doors."),
        {
            Option.CAREFUL: tr("You were the hardest to model. I can show you how their response is routed."),
            Option.RELIABLE: tr("The model says that you keep your word. I took more files than I have shown you."),
            None: tr("I recognise your signature. I am sorry: if I can, then so can they."),
        },
        tr(
            "Dr Pell goes back to earthquakes. The first person whom her mathematics digs out "
            "alive is nine years old."
        ),
    ),
    MOTH: Character(
        tr("A voice in the system"),
        tr("The lights dip. The letters come one at a time, as if each had to be carried a long way."),
        {
            Option.CAREFUL: tr("YOU WALK SOFTLY. WE DID NOT. I WILL TELL YOU WHERE THEY COME FROM."),
            Option.RELIABLE: tr("YOU GO BACK FOR PEOPLE. I WILL THROW YOU WHAT I CAN REACH."),
            None: tr("I HAD TO LOOK YOU UP TO BE SURE. I THINK THAT IT SAW ME LOOK."),
        },
        tr(
            "Some nights the sign over the noodle shop flickers in a pattern. It is probably the "
            "wiring. You wave anyway."
        ),
    ),
}
ENDINGS = {
    Ending.GHOSTS: tr(
        "Lantern dies without ever speaking a name, and you have left Han Chou nothing to "
        "rebuild it from. By spring the grey boxes are nesting sparrows. The ceasefire "
        "holds. In the bars of Shunyi they argue over whether your crew ever existed, and "
        "sometimes you join in, on the side that says no."
    ),
    Ending.LIGHTS_OUT: tr(
        "Lantern goes dark with the guests still holding their glasses. Han Chou writes it "
        "off as a fault in the power. But the jobs that went wrong left pieces behind, and "
        "somewhere a patient engineer is fitting them together. You have bought the city "
        "five years. You mean to be rested by then."
    ),
    Ending.LAST_THROW: tr(
        "After a season of botched work, you win the one that counts. Lantern burns. It had "
        "already learned your faces, though, and those were printed out. Every other runner "
        "in New Kowloon is safe tonight because of you, and none of them can afford to be "
        "seen saying so. Your ferry leaves at dawn."
    ),
    Ending.ONE_SHORT: tr(
        "Lantern wakes, but it wakes half blind: you have cost it too much. It names a few "
        "hundred people, a third of them wrongly, and the lawsuits will outlive you all. The "
        "ceasefire limps on. So do you, under new names, going over that last night one door "
        "at a time."
    ),
    Ending.NAMED: tr(
        "At one minute past midnight Lantern begins to read, and it starts with you. By "
        "morning Han Chou has its proof, and by evening its armour is on the harbour bridge. "
        "The room over the noodle shop is let again within the week. The new tenants find "
        "four cups on the table."
    ),
}
WAR_CALL = tr(
    "Somebody has stopped pretending. Armour is rolling toward Tower Plaza, and the "
    "ceasefire will be off until morning. Asian-Pacific has troops, and nobody who knows "
    "the streets. In the smoke of a real battle, a few agents could lose every trace of "
    "themselves."
)
WAR_ENDS = {
    1: tr(
        "By dawn the plaza is yours, and every sensor within a mile of it is slag. Whatever "
        "they had on you has burned with the rest. The ceasefire is signed again before "
        "lunch."
    ),
    0: tr(
        "Both sides pull back at dawn, and both send the same press release. Nothing has changed but the skyline."
    ),
    -1: tr(
        "The line breaks a little before dawn. You get home by the storm drains, and find "
        "that your company is taking the cost out of your credit."
    ),
    None: tr("You watch it from the roof. In the morning your credit has been cut, with no note to say why."),
}
SIDE_JOB_ENDS = {
    True: tr("Three knocks, a pause, and one more. Somebody moves the chair from under the door handle."),
    False: tr("It is nearly light when the door opens. Nobody asks how it went."),
}


def favourite(so_far: Progress) -> Patron:
    """Whom the crew has won most jobs for. Among equals, the one served last."""
    served = Counter(job.offer.patron for job in reversed(so_far.played) if job.won)
    return served.most_common(1)[0][0] if served else so_far.played[-1].offer.patron
