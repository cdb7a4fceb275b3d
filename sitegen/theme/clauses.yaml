# The longer small print, for the twin of a store that has much of it. It states no figure, and no rule that the shop lacks.
privacy:
  What we collect: When you order we record your name, the address that the parcel goes to, your e-mail address and what you bought. If you write to us, we keep the message beside the order that it concerns, so that whoever answers can see the whole story.
  Why we need it: Your address gets the parcel to you, and your e-mail address lets us confirm the order and find it again if you ask about it. We do not use either to build a picture of you, and we make no decision about you by machine.
  Paying: Card details are checked at the moment that you pay and are not stored with the order. What remains is the amount, the outcome and the little that we need to send a refund back to the place that the money came from.
  Who else sees it: The carrier learns your name and address, since there is no other way to deliver. Nobody else is given your details, and we do not sell, lend or trade them, whether for advertising or for any other purpose.
  How long we keep it: An order stays on our books for as long as the rules on accounts require. Messages are kept while the matter is open and for a short time after, in case you come back to it. Then they are deleted.
  Keeping it safe: Only the people who pack orders and answer messages can look at them, and each sees no more than the job calls for. If we ever found that your details had gone astray, we would tell you promptly and say what we were doing about it.
  Putting things right: If something that we hold about you is wrong or out of date, tell us and we will correct it. You may also ask for a copy in a form that you can take elsewhere. There is no charge for either.
  Messages from us: We write about an order when there is something to say about it. Anything else, such as news of fresh stock, comes only if you asked for it, and stops as soon as you tell us that you have had enough.
  Children: This shop is meant for adults, and we do not knowingly take details from children. A parent or guardian who believes that a child has given us some should write to us, and we will remove them.
  Parcels that go abroad: An order that crosses a border travels with a declaration, which names the recipient and describes the goods. The customs office at the other end reads it under its own country's rules, which may differ from ours.
  Changes to this notice: If we begin to handle your details differently, this page will say so first. A change does not reach back, and what you gave us earlier stays under the notice that applied on the day that you gave it.
  Complaints: If you are unhappy with how we have treated your details, please come to us first, as most things can be settled quickly. You are also free to take the matter to the authority for data protection where you live.
terms:
  These terms: They apply to every order that is placed through this shop, and by ordering you accept them. Nothing here takes away a right that the law of your country gives you as a consumer and that cannot be signed away.
  When an order counts: An order is made when the checkout shows its number. Until then you may change or empty your selection as you like, and we are under no duty to hold the goods or their price for you.
  Descriptions: We describe each product as exactly as we can. Pictures show its general look, and a screen may shift a colour. Where a picture and the written details disagree, it is the written details that we stand by.
  Mistakes: If we discover that an order rests on a plain error of ours, we will tell you before we act on it. You can then choose between going ahead on the corrected terms and having all of your money back.
  Your details: Please check the address before you pay, since a parcel goes where the order says. We rely on what you enter, and cannot answer for a delay that comes of a missing house number or a mistyped postal code.
  Ownership and risk: The goods become yours once they are paid for and have arrived. While they are on the way the risk is ours, so a parcel that is lost or crushed before it reaches you is our problem to solve.
  Faulty goods: What we sell should be as described and fit for its ordinary use. If it is not, tell us what is wrong and send it back. Wear that comes with use, and damage from an accident, are not faults.
  Using this site: You may browse, print and save its pages for your own use. The words and pictures remain ours or their makers', and may not be passed off as someone else's or used to sell other goods.
  What we answer for: We are responsible for loss that follows foreseeably from our breaking these terms or failing to take reasonable care. We sell for private use, and do not answer for lost profit or interrupted business.
  Things beyond our control: Storms, strikes and closed roads can hold up a parcel. We will let you know when that happens and do what we reasonably can, and such a delay is not a breach of these terms.
  If a part fails: Should a court find one of these terms unenforceable, the others stand as they are. If we do not insist on a term on one occasion, we may still rely on it on another.
  Disagreements: We would much rather talk than argue, so write to us first and we will try to settle things fairly. If that fails, you may go to the courts of the country that you live in.
shipping:
  Packing: We use the smallest box that will keep the goods safe, and pad it with paper. Fragile things are wrapped one by one. Nearly all of the packing can go out with your household recycling.
  Following an order: An order's own page shows whether it is being packed, is on its way or has arrived. Keep the order number at hand, since that is the quickest way to find the page again.
  If nobody is in: The driver will look for a safe place, or leave a card that says where the parcel has gone. Please collect it soon, as an unclaimed parcel comes back to us in the end.
  Damage on the way: Look the box over when it comes. If it is torn or crushed and the goods have suffered, keep the packing and let us know, so that we can take it up with the carrier.
returns:
  Packing it up: The box that it came in is best, though any sturdy one will do. Put in all the parts and papers that belong to the item, and a note of the order number so that we know whose it is.
  Proof of posting: Ask for a receipt when you hand the parcel over, and keep it until your money is back. It is the only way to trace a parcel that does not reach us.
  Part of an order: You need not send everything back. Choose the lines that you do not want and say how many of each, and the rest of the order stays as it is.
  Telling us why: We ask for a reason because it helps us to describe things better and to spot a faulty batch early. Simply not wanting the item is reason enough.
